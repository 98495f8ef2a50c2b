-- The numbers that each order's answer names, so that a roll's page doesn't read the whole trail.
CREATE TABLE order_numbers (
    number INTEGER NOT NULL,
    order_id INTEGER NOT NULL,
    PRIMARY KEY (number, order_id)
) WITHOUT ROWID;

CREATE VIEW answer_numbers AS
SELECT DISTINCT blank.atom AS number, audit.id AS order_id
FROM audit, json_tree(audit.answer) AS blank
WHERE accepted AND blank.key = 'number' AND blank.type = 'integer';

INSERT INTO order_numbers SELECT * FROM answer_numbers;

CREATE TRIGGER order_saved AFTER INSERT ON audit BEGIN
    INSERT INTO order_numbers SELECT * FROM answer_numbers WHERE order_id = new.id;
END;
