"""Draws the scenery that needs seeded loops: foliage, masonry, shingles and ground."""
