"""What the views show, worked out off the GUI thread as plain shapes. No Qt here."""
