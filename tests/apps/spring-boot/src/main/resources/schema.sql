create table orders (id int primary key, customer varchar(40), total decimal(10, 2), placed date);
insert into orders values
  (1, 'north', 19.90, '2024-01-05'),
  (2, 'south', 250.00, '2024-02-11'),
  (3, 'north', 7.25, '2024-03-20');
