subdir('report')
subdir('library')
subdir('runtime')
subdir('rewrite')
