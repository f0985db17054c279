insert into book (id, title, published) values (1, 'Tides', '1998-04-02'), (2, 'Maps', '2011-09-30');
