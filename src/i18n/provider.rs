messages! {
    company_sign_in => "Company sign-in", "企业登录";
    company_sign_in_hint => "With an OpenID Connect provider, such as Keycloak, Okta, Entra ID or Google Workspace.",
        "通过 OpenID Connect 身份提供方登录，例如 Keycloak、Okta、Entra ID 或 Google Workspace。";
    provider_is_set(name: &str) => "People can sign in with {name}.", "大家可以通过 {name} 登录。";
    set_it_up => "Set it up", "开始设置";
    change_it => "Change it", "修改设置";
    redirect_address => "Redirect URI", "回调地址";
    redirect_address_hint => "First register a web application with your provider, and give it this address.",
        "请先在身份提供方处注册一个 Web 应用，并填入此地址。";
    issuer => "Issuer", "Issuer 地址";
    client_id => "Client ID", "Client ID";
    client_secret => "Client secret", "Client Secret";
    not_shown_again => "It is not shown again.", "保存后不再显示。";
    blank_keeps_it => "Leave this empty to keep it.", "留空则保持不变。";
    provider_name => "What the button calls it", "按钮上显示的名称";
    provider_name_hint => "Optional. Your company's name will do.", "选填。例如公司名称。";
    claim => "Limit it by the claim", "按此字段（claim）限制";
    claim_hint => "Optional. Such as groups or email.", "选填。例如 groups 或 email。";
    claim_values => "Which must be one of", "其值须为以下之一";
    claim_values_hint => "With commas between. @example.com stands for every address there.",
        "用逗号分隔。@example.com 表示该域名下的所有邮箱。";
    grants_membership => "It makes people members", "登录即成为成员";
    grants_membership_hint => "Whomever it lets in needs no invitation, even to a private main board.",
        "通过它登录的人无需邀请，即使主版不公开。";
    only_way_in => "It is the only way in", "仅允许此方式登录";
    only_way_in_hint => "Passwords then sign nobody in. First link your own account, under Account.",
        "启用后不能再用密码登录。请先在“账号”页关联你自己的账号。";
    roster_claim => "The claim that finds a guest's row", "用于匹配名单的字段（claim）";
    roster_claim_hint => "At an event, it is looked for among the roster's keys and e-mail addresses.",
        "在活动中，会用它匹配名单的识别列和邮箱列。";
    remove_the_provider => "Remove the provider", "移除身份提供方";
    remove_provider_hint => "Those who have no password will need a reset link.",
        "没有密码的用户将需要重置链接。";
    continue_with(name: &str) => "Continue with {name}", "通过 {name} 继续";
    join_with(name: &str) => "Join with {name}", "通过 {name} 加入";
    link_with(name: &str) => "Link to {name}", "关联 {name}";
    first_confirm_with(name: &str) => "First sign in with {name} again", "请先重新通过 {name} 登录";
    you_have_confirmed => "You have signed in again, which counts for five minutes.",
        "你已重新登录，五分钟内有效。";
    you_sign_in_with(name: &str) => "Your account is linked to {name}.", "你的账号已关联 {name}。";
    or_with_a_password => "or with a password", "或使用密码";
    type_my_details => "Type my details instead", "改为手动填写信息";
    unlink => "Unlink", "解除关联";
    welcome_heading => "Welcome", "欢迎";
    welcome_lead(provider: &str) => "You have signed in with {provider}. What shall you be called here?",
        "你已通过 {provider} 登录。在这里怎么称呼你？";
    go_on => "Continue", "继续";
    i_have_an_account_here => "I have an account here already", "我已有本站账号";
    link_lead(provider: &str, name: &str) => "From now on, {provider} will sign you in as {name}.",
        "今后通过 {provider} 登录，即是 {name}。";
    link_them => "Link them", "确认关联";
    linked => "Your account is linked.", "账号已关联。";
    provider_only => "Use company sign-in here, and not a password.", "这里请使用企业登录，而不是密码。";
    no_provider => "This site has no company sign-in.", "本站未启用企业登录。";
    provider_failed => "Company sign-in did not work just now. Try again, and if it still fails, tell the site's owner.",
        "企业登录暂时失败。请重试；如仍失败，请联系站长。";
    not_admitted => "That company account is not allowed on this site, or signing in was cancelled.",
        "该企业账号无权访问本站，或登录已取消。";
    sign_in_expired => "That sign-in has expired, or was begun in another browser. Please start again.",
        "本次登录已过期，或是在另一个浏览器中发起的，请重新开始。";
    not_on_roster => "Your company account is not on the roster. Ask the host to add you.",
        "名单中没有你的企业账号，请联系主持人添加。";
    confirmation_required => "To confirm this, first sign in again with your own company account. If that does not help, ask a moderator for a reset link.",
        "请先用你自己的企业账号重新登录以确认。如果仍然不行，请向管理员要一个重置链接。";
    identity_taken => "That company account is linked to another account here.",
        "该企业账号已关联本站的另一个账号。";
    last_way_in => "You would have no other way to sign in.", "解除后你将无法登录。";
    not_issuer => "give an https address without a query, such as https://login.example.com.",
        "请填写不带参数的 https 地址，例如 https://login.example.com。";
    no_provider_there(cause: &str) => "no OpenID provider answers there ({cause}).",
        "该地址没有可用的 OpenID 身份提供方（{cause}）。";
    owner_is_not_linked => "first save without this, and link your own account under Account.",
        "请先不勾选此项保存，再到“账号”页关联你自己的账号。";
    grants_to_anybody => "anybody can have an account with this provider, so limit it by a claim.",
        "任何人都能在该身份提供方注册，请按字段加以限制。";
}
