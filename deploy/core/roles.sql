-- Run once by PostgreSQL's superuser. Core serves as felt_app, which owns nothing and by itself may read nothing:
-- each transaction takes one of the last two roles.
CREATE ROLE felt_owner LOGIN PASSWORD :'owner_password';
CREATE ROLE felt_app LOGIN NOINHERIT PASSWORD :'app_password';
CREATE ROLE felt_venue;
CREATE ROLE felt_platform;
GRANT felt_venue, felt_platform TO felt_app;
CREATE DATABASE felt OWNER felt_owner ENCODING 'UTF8' TEMPLATE template0;
