messages! {
    not_table => "this cannot be read as a table. Save it as .xlsx or CSV, without a password.", "无法作为表格读取。请另存为不带密码的 .xlsx 或 CSV。";
    no_rows => "there are no rows in it.", "里面没有任何数据行。";
    only_headings => "there are no rows below the headings.", "表头下面没有任何数据行。";
    blank_cell(line: u32) => "row {line} has nothing in this column. Fill it in, remove the row, or choose another column.",
        "第 {line} 行的这一列是空的。请补上、删除该行，或改选其他列。";
    damaged_number(line: u32) => "in row {line} the spreadsheet has cut a long number short, as in 1.1E+17. Format the column as text and enter it again.",
        "第 {line} 行的长数字已被表格软件截断（如 1.1E+17）。请把这一列设为文本格式后重新填写。";
    repeated_key(first: u32, second: u32) => "rows {first} and {second} have the same value. Choose a column that is different for everybody.",
        "第 {first} 行和第 {second} 行的值相同。请选择每个人都不同的一列。";
    same_column => "this column has another job. Choose a different one.", "这一列已另有用途，请选择其他列。";
    key_differs => "the people already on the roster lack this column, or share values in it. Choose the columns that you chose before.",
        "名单中已有的人缺少这一列，或这一列有重复。请选择与上次相同的列。";
    no_headings => "a roster needs a row of headings, such as Staff number, Name and Phone: guests are asked by them.",
        "名单需要一行表头（如工号、姓名、手机号），来宾会按表头填写。";
    not_json(line: usize) => "line {line} is not valid JSON.", "第 {line} 行不是有效的 JSON。";
    upload_expired => "That upload is more than an hour old. Upload it again.", "这次上传已超过一小时，请重新上传。";
    file => "File", "文件";
    or_paste => "Or paste", "或直接粘贴";
    paste_hint => "Cells copied from a spreadsheet, or one on each line.", "从表格复制的单元格，或每行一项。";
    rows => "Rows", "行数";
    heading_line => "Headings' row", "表头所在行";
    heading_line_or_none => "Headings' row (0 for none)", "表头所在行（没有则填 0）";
    read_again => "Read again", "重新读取";
    take_it_in => "Import", "导入";
    no_column => "None", "无";
    file_hint => ".xlsx, .xls, .ods or CSV, up to 20 MiB.", ".xlsx、.xls、.ods 或 CSV，最大 20 MiB。";
    table_too_large(rows: usize, columns: usize, megabytes: usize) => "a table can have at most {rows} rows, {columns} columns and {megabytes} MB of text.",
        "表格最多 {rows} 行、{columns} 列，文字不超过 {megabytes} MB。";
    no_such_heading => "the file has no such column. Choose the one that is meant.", "文件中没有这一列，请选择对应的列。";
    not_encoding => "give the name of an encoding, such as GBK, Big5 or windows-1252.", "请填写编码名称，例如 GBK、Big5 或 windows-1252。";
    wrong_encoding => "some of the text is damaged, or in another encoding. Save the file as .xlsx, or as CSV in UTF-8.",
        "部分文字已损坏，或使用了其他编码。请另存为 .xlsx 或 UTF-8 编码的 CSV。";
    unsure_encoding => "the file is too short to tell its encoding by. Say which it is, such as GBK, Big5 or EUC-KR.",
        "文件太短，无法判断编码。请指明编码，例如 GBK、Big5 或 EUC-KR。";
    web_page_as_table => "this is a web page or XML, whatever its name says. Open it in a spreadsheet and save it as .xlsx, or copy its cells and paste them.",
        "这个文件其实是网页或 XML。请用表格软件打开后另存为 .xlsx，或复制单元格后直接粘贴。";
    open_quote(line: u32) => "a quotation mark in row {line} is never closed, so the rows after it cannot be told apart.",
        "第 {line} 行有一个引号没有闭合，无法分辨其后的各行。";
    not_date => "give a date from 1970 on, such as 2016-08-04 11:52.", "请填写 1970 年以后的日期，例如 2016-08-04 11:52。";
    in_the_future => "it is in the future.", "这是将来的时间。";
    unsure_date(line: u32) => "the date in row {line} can be read in more than one way. Say whether the year, the month or the day comes first.",
        "第 {line} 行的日期有多种读法。请指明年、月、日的顺序。";
    mixed_dates(one: u32, other: u32) => "the dates in rows {one} and {other} have their days and months in different orders. Say which to read.",
        "第 {one} 行和第 {other} 行的日期顺序不一致。请指明按哪种顺序读取。";
    not_comments => "this is not a list of comments as Redboard exports it. A spreadsheet may have cut it short.",
        "这不是 Redboard 导出的评论列表，可能已被表格软件截断。";

    rows_to_import[count] => "1 row will be imported.", "{count} rows will be imported.", "将导入 {count} 行。";
    rows_left_out[count] => "1 row is left out", "{count} rows are left out", "{count} 行不会导入";
    rows_to_look_at[count] => "1 row needs a look", "{count} rows need a look", "{count} 行请留意";
    and_more_rows[count] => "And 1 more.", "And {count} more.", "另有 {count} 行。";
    not_yet_imported => "Nothing has been imported yet: these choices change what is left out. Look again, and then import.",
        "尚未导入：这样选择后，不导入的行有了变化。请再核对一遍，然后导入。";
    imported(added: u32, known: u32) => "Imported. New: {added}. There already: {known}.", "已导入。新增 {added}，已有 {known}。";
    how_it_is_read => "Not read as it should be?", "读取得不对？";
    check_the_encoding => "The file is too short to tell its encoding by. If the rows above look wrong, choose another.",
        "文件太短，无法判断编码。如果上面的文字是乱码，请换一种编码。";
    encoding => "Encoding", "编码";
    separator => "Cells are parted by", "分隔符";
    commas => "Commas", "逗号";
    chinese_commas => "Chinese commas", "中文逗号";
    semicolons => "Semicolons", "分号";
    tabs => "Tabs", "制表符";
    bars => "Bars (|)", "竖线（|）";
    spaces => "Spaces", "空格";
    no_separator => "Nothing: one on each line", "无，每行一项";
    sheets => "Sheets", "工作表";
    sheet_is_read[count] => "1 row is read", "{count} rows are read", "读取 {count} 行";
    sheet_is_left_out[count] => "1 row is left out", "{count} rows are left out", "{count} 行不读取";
    sheet_is_hidden => "hidden, so left out", "已隐藏，不读取";
    leave_it_out => "Leave it out", "不读取";
    read_it_too => "Read it too", "一并读取";

    row_number(line: u32) => "row {line}", "第 {line} 行";
    row_of_sheet(line: u32, sheet: &str) => "row {line} of “{sheet}”", "“{sheet}”第 {line} 行";
    is_above_headings => "It is above the headings.", "位于表头之上。";
    is_headings_again => "It is the headings again.", "是重复的表头。";
    is_hidden_row => "It is hidden or filtered out.", "已被隐藏或筛选掉。";
    is_a_total => "It is a total.", "是合计行。";
    is_a_note => "It is a note.", "是说明文字。";
    is_a_drawing => "It is a ruled line or a Markdown fence.", "是分隔线或 Markdown 标记。";
    has_spare_cells => "It has more cells than there are headings. Put quotation marks around a cell that has a comma.",
        "单元格比表头多。含逗号的内容请加上引号。";
    has_nothing_under(heading: &str) => "It has nothing under “{heading}”.", "“{heading}”一列是空的。";
    repeats_row(first: &str) => "It repeats {first}.", "与{first}重复。";
    has_same_key(heading: &str, first: &str) => "It has the same “{heading}” as {first}.", "“{heading}”与{first}相同。";
    key_is_somebody_elses(heading: &str, name: &str) => "Its “{heading}” is that of {name}, who is on the roster. Correct their row, or choose another column.",
        "“{heading}”与名单中的{name}相同。请更正对方的那一行，或改选其他列。";
    has_number_in_name => "Its name has a long number in it, which everybody would see.", "姓名里含有一串数字，所有人都会看到。";
    full_name => "Full name", "全名";
    replaces_secret(heading: &str) => "It replaces the “{heading}” of the guest of that name. If it is somebody else, add something to the name.",
        "将替换名单中同名来宾的“{heading}”。如果是另一个人，请在姓名后加以区分。";
    has_a_listed_name => "Somebody on the roster has this name and another detail, so it is taken for another person.",
        "名单中已有同名但部门不同的人，按另一个人导入。";
    tags_left_out => "Only five tags of up to 32 characters are kept.", "只保留五个不超过 32 个字符的标签。";
    phone_column => "Phone", "手机号";
    is_taken_for_headings => "It is taken for the headings, though none of them is known. If it is data, give 0 as the headings' row.",
        "已作为表头，但其中没有常见的列名。如果它是数据，请把表头所在行填为 0。";
    is_a_namesake(first: &str) => "It has the same name as {first}, and is taken for another person.", "与{first}同名，按另一个人导入。";
    code_for_blank(heading: &str) => "It has no “{heading}”, so this guest gets a personal code.", "缺少“{heading}”，这位来宾将获得个人码。";
    code_for_damaged(heading: &str) => "The spreadsheet has cut its “{heading}” short, so this guest gets a personal code.",
        "“{heading}”已被表格软件截断，这位来宾将获得个人码。";
    comment_left_out(cause: &str) => "A comment is left out: {cause}", "有评论未导入：{cause}";

    import_articles => "Import articles", "导入文章";
    import_articles_hint => "Bring articles from another board, with their authors, times and votes. Those that are here already are not added twice.",
        "从其他站点导入文章，保留作者、时间和票数。已有的文章不会重复添加。";
    articles_file_hint => "JSON, .xlsx, .xls, .ods or CSV, up to 20 MiB.", "JSON、.xlsx、.xls、.ods 或 CSV，最大 20 MiB。";
    read_as => "The first is read as:", "第一篇读取为：";
    author_column => "Author", "作者";
    time_column => "Time of posting", "发布时间";
    votes_column => "Votes", "票数";
    comments_column => "Comments", "评论";
    dated_now => "dated now", "以当前时间为准";
    date_order => "Order of a date", "日期顺序";
    as_the_dates_show => "As the dates show", "自动判断";
    year_first => "Year, month, day", "年、月、日";
    month_first => "Month, day, year", "月、日、年";
    day_first => "Day, month, year", "日、月、年";
}
