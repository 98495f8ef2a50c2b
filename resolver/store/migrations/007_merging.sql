-- Boards that list no post ids, or merge a member's consecutive replies into one post.

ALTER TABLE topics ADD COLUMN byline TEXT NOT NULL DEFAULT '';  -- the list's words for its last post
ALTER TABLE posts ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;  -- its last edit may have been a merge
ALTER TABLE requests ADD COLUMN part INTEGER NOT NULL DEFAULT 0;  -- of its post, counted from 0
