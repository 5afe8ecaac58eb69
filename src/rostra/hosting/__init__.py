"""Tables and the people at them: seats, invitations, chat, and bots that play unattended."""
