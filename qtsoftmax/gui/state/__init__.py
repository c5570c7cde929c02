"""What the window knows: edit → document → trainer → playback → frame. No widgets here."""
