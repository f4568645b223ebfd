"""What `ochos doctor` asks of Discord."""
