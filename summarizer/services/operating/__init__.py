"""Accounts, backups and upgrades."""
