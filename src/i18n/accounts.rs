messages! {
    sign_in => "Sign in", "登录";
    sign_up => "Sign up", "注册";
    sign_out => "Sign out", "退出登录";
    only_a_row_comes_back => "You can come back only by your row of the roster. If you joined with a nickname, it and its points are lost.",
        "只能凭名单信息重新加入。如果你是用昵称加入的，昵称和积分都会丢失。";
    a_nickname_is_lost => "A nickname has no password. If you sign out, you cannot come back to it, or to its points and votes.",
        "昵称没有密码。退出后将无法再使用这个昵称，它的积分和投票也找不回来。";
    sign_out_for_good => "Sign out for good", "仍然退出";

    unclaimed => "This site has no owner yet. If you run it, open the link that the server printed when it started.",
        "本站还没有站长。如果是你在运行它，请打开服务器启动时显示的链接。";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    invitations => "Invitations", "邀请";
    an_invitation => "An invitation", "邀请";
    invite_hint => "One link makes both the account and the membership.", "一个链接即可完成注册并加入。";
    owner_has_closed_sign_up => "The site's owner has closed signing up.", "站长已关闭注册。";
    invite_to => "To", "邀请加入";
    how_many_people => "For how many people", "可供几人使用";
    valid_until => "Until", "截止时间";
    valid_until_hint(zone: &str) => "In {zone}. If this is left empty, it lasts a week.",
        "时区为 {zone}。留空则一周内有效。";
    invitation_note => "Who it is for", "备注";
    used_of(used: u32, uses: u32) => "{used} of {uses} used", "已用 {used}/{uses}";
    ends_in(span: &str) => "ends in {span}", "{span}后失效";
    another_board => "Another board", "其他版面";
    withdraw_it => "Withdraw", "撤回";
    you_are_invited_to(board: &str) => "You have been invited to {board}.", "你已受邀加入“{board}”。";
    members_only_here => "This site is for its members", "本站仅对成员开放";
    ask_to_be_let_in => "Ask a moderator for an invitation, or to add you by name.",
        "请向管理员索取邀请链接，或请管理员按用户名添加你。";
    set_a_password => "Set a password", "设置密码";
    also_end_tokens => "Also revoke my API tokens", "同时撤销我的 API 令牌";
    end_tokens_hint => "Do this if somebody else may have had your password.", "如果密码可能已泄露，请勾选。";
    name => "Name", "用户名";
    name_hint => "Up to 32 characters, in any script. Everyone sees it.", "最多 32 个字符，任何文字均可，所有人可见。";
    password => "Password", "密码";
    password_hint => "At least 8 characters. No e-mail is needed.", "至少 8 个字符。不需要邮箱。";
    new_here => "New here?", "第一次来？";
    create_an_account => "Create an account", "创建账号";
    have_an_account => "Have an account?", "已有账号？";
    forgot_password => "Forgotten your password? A moderator can give you a link to reset it.",
        "忘记密码？请向管理员索取重置链接。";
    set_up_your_site => "Set up your site", "设置你的站点";
    set_up_lead => "This link works once, and makes you the owner. You start with 10,000.00 points.",
        "此链接只能使用一次，使用后你将成为站长，并获得 10,000.00 积分。";
    site_name => "What it is called", "名称";
    crowd_size => "How big is the crowd?", "大约有多少人？";
    crowd_tiny => "Up to 20", "20 人以内";
    crowd_small => "Up to 200", "200 人以内";
    crowd_medium => "Up to 2,000", "2,000 人以内";
    crowd_large => "Over 2,000", "2,000 人以上";
    crowd_option(crowd: &str, span: &str) => "{crowd}: 10 votes = {span}", "{crowd}：十票可停留 {span}";
    crowd_hint => "Each vote keeps an article on the front page for a while: longer in a small crowd. You can change this later.",
        "每一票都会让文章在首页多停留一段时间，人越少停留越久。之后可以修改。";
    become_the_owner => "Become the owner", "成为站长";
    save => "Save", "保存";
    change_password => "Change the password", "修改密码";
    change_password_hint => "This signs your other browsers out.", "修改后，其他浏览器会退出登录。";
    password_changed => "Your password has been changed.", "密码已修改。";
    present_password => "Present password", "当前密码";
    new_password => "New password", "新密码";
    choose_a_password => "Choose a new password", "设置新密码";
    reset_lead(name: &str) => "This is for {name}. It ends all of that account's sessions and tokens.",
        "此操作针对 {name}，该账号的所有登录和令牌都会失效。";
    sessions => "Where you are signed in", "已登录的设备";
    unknown_browser => "A browser", "某个浏览器";
    this_one => "This one", "当前设备";
    end_session => "Sign it out", "让它退出";
    api_tokens => "API tokens", "API 令牌";
    api_tokens_hint => "A program that sends one as “Authorization: Bearer …” acts as you. The calls are described at /api/openapi.json.",
        "程序以“Authorization: Bearer …”发送令牌，即可代表你操作。接口说明见 /api/openapi.json。";
    token_label => "What it is for", "用途";
    create_token => "Make a token", "生成令牌";
    revoke => "Revoke", "撤销";
    revoke_for_good => "Revoke it for good", "永久撤销";
    account_deleted => "Your account has been deleted.", "账号已注销。";
    your_data => "Your data", "你的数据";
    download_your_data => "Download it as JSON", "下载为 JSON";
    delete_account => "Delete the account", "注销账号";
    delete_account_hint => "This cannot be undone. Your name is removed everywhere, and your points are lost. Your votes still count.",
        "此操作无法撤销。你的名字会被移除，积分作废，已投的票仍然有效。";
    erase_what_i_wrote => "Also erase my articles and comments", "同时删除我的文章和评论";
    erase_hint => "Otherwise they stay, under no name.", "否则它们会匿名保留。";
    signing_up => "Signing up", "注册";
    who_may_sign_up => "Who may sign up", "谁可以注册";
    by_invitation => "Those who are invited", "仅限受邀者";
    nobody => "Nobody", "关闭注册";
    invite => "Make an invitation", "生成邀请链接";
}
