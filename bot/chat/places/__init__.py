"""What is known of the places where people play: permissions, languages and who can post."""
