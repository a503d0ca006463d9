"""What is stored. Default values aren't written, so changing one changes the format."""
