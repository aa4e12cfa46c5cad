"""Every rule and transaction, grouped by subject. The pages, the API and the commands only call these."""
