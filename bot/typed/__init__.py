"""Reads what people type: match lengths, house rules, times and time zones."""
