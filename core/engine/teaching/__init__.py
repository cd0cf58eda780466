"""What a game brings to teach and explain itself: a lesson, a coach, and hindsight."""
