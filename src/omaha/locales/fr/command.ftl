error-system = Le système n’a pas pu continuer ({ $cause }).
