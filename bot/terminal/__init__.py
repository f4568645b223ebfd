"""`ochos play`: both games at one keyboard, on the bot's own rooms, rules and words."""
