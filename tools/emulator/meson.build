subdir('report')
subdir('runtime')
subdir('rewrite')
