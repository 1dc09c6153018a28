"""What a teacher's handout is made of."""
