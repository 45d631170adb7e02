error-system = The system could not go on ({ $cause }).
