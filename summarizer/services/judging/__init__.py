"""People's summaries, and what is compared with them or learned from them."""
