messages! {
    find_your_row => "Type these as they are on the host's list.", "请按主持人名单上的信息填写。";
    last_characters_of(column: &str, count: usize) => "{column}: the last {count} digits",
        "{column}后 {count} 位";
    your_details => "Your details", "你的信息";
    add_the_roster => "Add the roster", "导入名单";
    roster_hint => "A row for each guest. Names are enough: each then gets a personal code. With a phone number, guests join with their own details. A later upload is merged in.",
        "每位来宾一行。只有姓名也可以，系统会为每人生成个人码；若有手机号，来宾可凭本人信息加入。再次上传会合并。";
    name_column => "Name shown", "显示的姓名";
    detail_column => "Shown beside winners and namesakes", "显示在中奖者和重名者旁边";
    key_column => "First column that guests type", "来宾填写的第一列";
    secret_column => "Second column that guests type", "来宾填写的第二列";
    how_much_of_it => "How much of that", "填写其中的";
    all_of_it => "All of it", "全部";
    last_four => "The last 4 digits", "后 4 位";
    last_six => "The last 6 digits", "后 6 位";
    secret_hint => "Whoever knows both can join as that guest. With no second column, each gets a personal code.",
        "知道这两项的人都能以该来宾的身份加入。第二列选“无”，则每人获得一个个人码。";
    on_the_roster[count] => "1 person is on the roster",
        "{count} people are on the roster",
        "名单上共有 {count} 人";
    latest_to_join => "The latest to join", "最近加入的成员";
    find_someone => "Find someone", "查找人员";
    find => "Find", "查找";
    nobody_found => "Nobody was found.", "没有找到。";
    wrong_guest => "Wrong guest?", "不是本人？";
    release => "Release", "解除绑定";
    release_hint => "Release signs this row's phones out and withdraws its votes, so that the right guest can claim it.",
        "“解除绑定”会让这一行的手机退出并撤回其选票，以便本人重新加入。";
    unlock_hint => "Unlock is for a guest who is told of too many wrong tries.", "来宾看到“错误次数过多”时，请点“解锁”。";
    row_unlocked => "Unlocked. They can try again.", "已解锁，可以重试了。";
    row_released => "Released. The right guest can join now.", "已解除绑定，本人现在可以加入了。";
    will_be_changed(count: usize, names: &str) => "This changes the details of {count} already on the roster: {names}",
        "名单中已有 {count} 人的信息将被更改：{names}";
    start_again => "Start again with another roster", "换一份名单";
    remove_the_roster => "Remove the whole roster", "删除整份名单";

    guest_name => "Name", "姓名";
    a_guest => "Guest", "来宾";
    add_one_guest => "Add one guest", "添加一位来宾";
    guest_added => "Added to the roster.", "已加入名单。";
    row_keeps_its_person => "A correction changes nothing else: the guest keeps their votes and points.",
        "更正信息不影响其他内容：来宾的选票和积分都会保留。";
    remove_from_the_roster => "Remove from the roster", "从名单中删除";
    remove_row_hint => "Their phones are signed out, and their votes are withdrawn unless voting has closed. Points that they have won stay in the workbook.",
        "其手机将退出，未结束的投票将被撤回。已领取的积分仍会列在结算表中。";
    key_is_taken => "another row of the roster has this.", "名单中已有相同的值。";

    personal_code => "Personal code", "个人码";
    i_have_a_code => "I have a personal code", "我有个人码";
    personal_code_hint => "It is on your card, or the host can tell you.", "见你的入场卡，也可以询问主持人。";
    wrong_code => "That is not anybody's code. Check it, or ask the host.", "没有这个个人码。请核对，或询问主持人。";
    each_gets_a_code => "No column is a secret, so each guest gets a personal code, to print or download.",
        "没有哪一列是保密信息，因此每位来宾将获得一个个人码，可打印或下载。";
    personal_codes => "Personal codes", "个人码";
    personal_codes_hint => "A guest who has one joins with it. They stay the same after another upload, or a clear.",
        "有个人码的来宾凭它加入。再次上传名单或清空彩排，个人码都不会变。";
    cards_to_print => "Cards to print", "打印入场卡";
    download_the_codes => "Download as CSV", "下载 CSV";
    cards => "Cards", "入场卡";
    cards_hint => "Print this page from the browser's menu, and cut along the lines.", "请用浏览器菜单打印本页，并沿虚线裁开。";
    their_card => "Their card", "入场卡";
    replace_the_code => "Replace the code", "更换个人码";
    make_a_new_code => "Make a new code", "生成新的个人码";
    replace_code_hint => "The old card stops working. Phones that have joined stay: to sign them out, release the row too.",
        "旧卡将失效。已加入的手机不受影响；要让其退出，请再“解除绑定”。";
}
