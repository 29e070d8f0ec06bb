//! Whole journeys through the screens, by keys alone and by a pad alone.
