error-system = تعذّر على النظام إتمام العمل ({ $cause }).
