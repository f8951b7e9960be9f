// People who write Chinese or Japanese name one thing in several ways: キャッシュ in a question, `cache` in the code,
// 缓存 in an answer. Each line is an English word of the trade, then its names in those languages.
export const GLOSSARY = `
access 访问 訪問 存取 アクセス|account 账号 账户 帐号 帳號 帳戶 アカウント|adapter 适配器 アダプタ|add 添加 新增 增加 追加
address 地址 アドレス|admin 管理员 管理員 管理者|agent 智能体 エージェント|algorithm 算法 演算法 アルゴリズム|alias 别名 エイリアス
animation 动画 動畫 アニメーション|api 接口 介面|app 应用 應用 アプリ|architecture 架构 架構 アーキテクチャ|archive 归档 歸檔 アーカイブ
argument 引数|array 数组 陣列 配列|async 异步 非同步 非同期|attribute 属性 屬性|audio 音频 音訊 音声 オーディオ|auth 认证 認證 鉴权 認証
automatic 自动 自動|backend 后端 後端 バックエンド|background 后台 背景 バックグラウンド|backup 备份 備份 バックアップ
batch 批量 批次 バッチ 一括|benchmark 基准 压测 ベンチマーク|binary 二进制 バイナリ|block 阻塞 ブロック|border 边框 邊框 ボーダー
branch 分支 ブランチ|browser 浏览器 瀏覽器 ブラウザ|buffer 缓冲 緩衝 バッファ|bug 缺陷 バグ 不具合|build 构建 建置 構建 ビルド
bundle 打包 バンドル|button 按钮 按鈕 ボタン|cache 缓存 緩存 快取 キャッシュ|call 调用 呼叫 呼び出|callback 回调 回呼 コールバック
camera 相机 摄像头 カメラ|cancel 取消 キャンセル|card 卡片 カード|category 分类 分類 カテゴリ|certificate 证书 憑證 証明書
change 变更 變更 改动 変更|channel 通道 频道 チャネル チャンネル|chart 图表 圖表 グラフ チャート|chat 聊天 チャット
check 检查 檢查 チェック|class クラス|clean 清理 クリーン|click 点击 點擊 クリック|client 客户端 用戶端 クライアント|clone 克隆 クローン
cluster 集群 叢集 クラスタ|code 代码 代碼 程式碼 コード|collision 碰撞|color 颜色 顏色 カラー|column 欄位 カラム|command 命令 指令 コマンド
comment 注释 註解 评论 コメント|commit 提交 コミット|compare 比较 对比 比較|compatible 兼容 相容 互換|compile 编译 編譯 コンパイル
component 组件 元件 組件 コンポーネント|compress 压缩 壓縮 圧縮|concurrent 并发 並發 並行|config 配置 コンフィグ
conflict 冲突 衝突 競合 コンフリクト|connection 连接 連線 連接 接続 コネクション|constant 常量 常數 定数|constraint 约束 約束 制約
container 容器 コンテナ|context 上下文 コンテキスト|contribution 贡献 貢獻 貢献 コントリビュー|contributor 贡献者 貢獻者 貢献者 コントリビュータ
convention 约定 慣例 規約|convert 转换 轉換 変換|cookie クッキー|copy 复制 複製 拷贝 コピー|cost 成本 费用 コスト|count 数量 數量 件数 カウント
coverage 覆盖率 カバレッジ|crash 崩溃 闪退 崩潰 當機 クラッシュ|create 创建 建立 新建 作成|cursor 光标 游标 游標 カーソル
dashboard 仪表盘 看板 儀表板 ダッシュボード|data 数据 資料 數據 データ|database 数据库 資料庫 數據庫 データベース|date 日期 日付
deadlock 死锁 死結 デッドロック|debug 调试 除錯 偵錯 デバッグ|default 默认 預設 默認 デフォルト 既定|delay 延迟 延遲 遅延
delete 删除 刪除 删掉 削除|dependency 依赖 依賴 相依 依存|deploy 部署 デプロイ|deprecate 弃用 废弃 棄用 非推奨 廃止|design 设计 設計 デザイン
device 设备 裝置 デバイス|dialog 对话框 弹窗 對話框 ダイアログ モーダル|diff 差异 差異 差分|directory 目录 目錄 ディレクトリ|disable 禁用 停用 無効
disk 磁盘 磁碟 硬盘 ディスク|display 显示 顯示 展示 表示|document 文档 文檔 ドキュメント|domain 域名 網域 ドメイン|download 下载 下載 ダウンロード
drag 拖拽 拖动 拖曳 ドラッグ|driver 驱动 驅動 ドライバ|duplicate 重复 重複|edit 编辑 編輯 編集|editor 编辑器 編輯器 エディタ
email 邮件 邮箱 郵件 メール|empty 为空 空欄|enable 启用 开启 啟用 有効|encoding 编码 編碼 エンコード エンコーディング|encrypt 加密 暗号化
endpoint 端点 端點 エンドポイント|english 英文 英语 英語|environment 环境 環境|error 错误 报错 錯誤 エラー|escape 转义 跳脫 エスケープ
event 事件 イベント|example 示例 例子 範例 サンプル|exception 异常 異常 例外|expire 过期 過期 期限切れ|export 导出 匯出 エクスポート
extension 扩展 擴充 拡張|fail 失败 失敗|fallback 降级 兜底 フォールバック|fast 高速|feature 功能 機能|fetch 获取 拉取 取得 フェッチ
field 字段 フィールド|file 文件 檔案 ファイル|filter 过滤 筛选 篩選 過濾 フィルタ 絞り込|fix 修复 修復 修正|flag 标志 旗標 フラグ|flow 流程 フロー
folder 文件夹 資料夾 フォルダ|font 字体 字型 フォント|form 表单 表單 フォーム|format 格式 フォーマット 形式|framework 框架 フレームワーク
frontend 前端 フロントエンド|function 函数 函式 函數 関数|gateway 网关 閘道 ゲートウェイ|generate 生成 產生|global 全局 全域 グローバル
group 分组 群組 グループ|guide 指南 ガイド 手順|handler 处理器 ハンドラ|hang 卡死 卡住 ハング フリーズ|hash 哈希 雜湊 ハッシュ
header 请求头 标头 標頭 ヘッダ|height 高度 高さ|hide 隐藏 隱藏 非表示|history 历史 歷史 履歴|hook 钩子 掛鉤 フック|icon 图标 圖示 アイコン
ignore 忽略 無視|image 图片 圖片 镜像 映像 画像 イメージ|implement 实现 實作 實現 実装|import 导入 匯入 インポート|index 索引 インデックス
init 初始化 初期化|input 输入 輸入 入力|install 安装 安裝 インストール|instance 实例 實例 インスタンス|integration 集成 整合 統合 連携
interface インターフェ|interval 间隔 間隔|issue イシュー|job ジョブ|key 密钥 金鑰 キー|keyboard 键盘 鍵盤 キーボード|label 标签 標籤 ラベル
language 语言 語言 言語|layout 布局 佈局 版面 レイアウト|leak 泄漏 泄露 洩漏 リーク|library 程式庫 函式庫 ライブラリ|license 许可证 授權條款 ライセンス
limit 限制 上限 制限 リミット|link 链接 連結 リンク|lint リント|list 列表 清單 リスト 一覧|load 加载 載入 ロード 読み込|local 本地 本機 ローカル
lock 加锁 鎖定 ロック|log 日志 日誌 ログ|logic 逻辑 邏輯 ロジック|login 登录 登入 ログイン|logout 登出 ログアウト|loop 循环 迴圈 ループ
manual 手动 手動|map 映射 マッピング マップ|memory 内存 記憶體 メモリ|menu 菜单 選單 メニュー|merge 合并 合併 マージ|message 消息 訊息 メッセージ
metadata 元数据 中繼資料 メタデータ|method メソッド|metric 指标 指標 メトリクス|middleware 中间件 中介軟體 ミドルウェア
migration 迁移 遷移 マイグレーション 移行|mobile 移动端 手机 手機 モバイル スマホ|mock 模拟 モック|mode 模式 モード|model 模型 モデル
module 模块 模組 モジュール|monitor 监控 監控 監視|monthly 每月 月間|name 名称 名字 名稱 命名 名前|navigation 导航 導覽 ナビゲーション
network 网络 網路 ネットワーク|node 节点 節點 ノード|notification 通知|object 对象 物件 オブジェクト|offline 离线 離線 オフライン
optimize 优化 優化 最佳化 最適化|option 选项 選項 オプション|order 订单 訂單 注文|output 输出 輸出 出力|override 覆盖 覆寫 上書き
package 套件 パッケージ|page 页面 頁面 ページ|pagination 分页 分頁 ページネーション ページング|panel 面板 パネル|parallel 并行 平行 並列
parameter 参数 參數 パラメータ|parse 解析 パース パーサ|password 密码 密碼 パスワード|patch 补丁 パッチ|path 路径 路徑 パス|pattern パターン
payment 支付 付款 決済|performance 性能 效能 パフォーマンス|permission 权限 權限 権限 パーミッション|pipeline 流水线 管線 パイプライン
plan 计划 計畫 計画 プラン|platform 平台 プラットフォーム|plugin 插件 外掛 プラグイン|poll 轮询 輪詢 ポーリング|pool 连接池 プール|port 端口 連接埠 ポート
preview 预览 預覽 プレビュー|price 价格 價格 価格|priority 优先级 優先級 優先度|process 进程 行程 プロセス|production 生产 线上 正式環境 本番
progress 进度 進度 進捗|project 项目 專案 プロジェクト|prompt 提示词 提示詞 プロンプト|property プロパティ|protocol 协议 協定 プロトコル
provider 提供商 供应商 プロバイダ|proxy 代理 プロキシ|publish 公開|push 推送 プッシュ|query 查询 查詢 クエリ|queue 队列 佇列 キュー
race 竞态 競態|random 随机 隨機 ランダム|read 读取 讀取|recommend 推荐 推薦 推奨 おすすめ|record 记录 記錄 レコード|redirect 重定向 跳转 リダイレクト
refactor 重构 重構 リファクタ|reference 引用 参照|refresh 刷新 リフレッシュ|refund 退款 返金|regex 正则 正規表達式 正規表現|register 注册 註冊 登録
registry 注册表 レジストリ|release 发布 發布 发版 リリース|reload 重载 リロード|remote 远程 遠端 リモート|remove 移除 去掉 除去|rename 重命名 改名 リネーム
render 渲染 描画 レンダリング|replace 替换 取代 替換 置換 置き換 差し替|report 报告 报表 報告 レポート|repository 仓库 倉庫 儲存庫 リポジトリ
request 请求 請求 リクエスト|requirement 需求 要件|reset 重置 重設 リセット|resource 资源 資源 リソース|response 响应 回應 レスポンス
restart 重启 重啟 再起動|restore 恢复 恢復 還原 復元|result 结果 結果|retry 重试 重試 リトライ 再試行|revert 回退 撤销 リバート|review 审查 评审 審查 レビュー
roadmap 路线图 路線圖 ロードマップ|role 角色 ロール|rollback 回滚 回滾 ロールバック|route 路由 ルーティング|rule 规则 規則 ルール|run 运行 执行 執行 実行
runtime 运行时 ランタイム|sandbox 沙箱 沙盒 サンドボックス|save 保存 儲存|schedule 调度 定时 排程 スケジュール|schema 表结构 スキーマ|scheme スキーム
scope 作用域 范围 範圍 スコープ|score 分数 评分 分數 スコア 点数|screen 屏幕 螢幕 画面|screenshot 截图 截圖 スクリーンショット スクショ
script 脚本 腳本 スクリプト|scroll 滚动 捲動 スクロール|search 搜索 搜尋 检索 検索|secret シークレット|security 安全 セキュリティ|select 选择 選擇 選択
send 发送 傳送 送信|serialize 序列化 シリアライズ|server 服务器 服务端 伺服器 サーバ|service 服务 服務 サービス|session 会话 會話 セッション
setting 设置 設定|shortcut 快捷键 快捷鍵 ショートカット|sidebar 侧边栏 側邊欄 サイドバー|sign 签名 簽名 簽章 署名|size 大小 尺寸 サイズ|skill 技能 スキル
skip 跳过 跳過 スキップ|slow 缓慢 很慢 太慢 卡顿 遅い 遅く|snapshot 快照 スナップショット|sort 排序 ソート 並べ替|source 来源 來源 ソース
spec 规范 规格 規格 規範 仕様 スペック|speed 速度|split 拆分 分割|startup 启动 啟動 起動|state 状态 狀態 状態|static 静态 靜態 静的|statistics 统计 統計
status ステータス|storage 存储 ストレージ|stream 流式 串流 ストリーム ストリーミング|string 字符串 字串 文字列|structure 结构 結構 構造 構成
style 样式 樣式 スタイル|subscribe 订阅 訂閱 購読 サブスク|summary 摘要 总结 要約 サマリ|support 支持 支援 サポート|switch 切换 切換 切り替
symlink 软链接 符号链接 シンボリックリンク|sync 同步 同期|syntax 语法 語法 構文|tab 标签页 タブ|table 表格 テーブル|tag タグ|target 目标 目標 ターゲット
task 任务 任務 タスク|template 模板 範本 テンプレート|terminal 终端 終端 ターミナル|test 测试 測試 テスト|text 文本 文字 テキスト|theme 主题 主題 テーマ
thread 线程 執行緒 スレッド|threshold 阈值 閾值 閾値 しきい値|throttle 限流 节流|timeout 超时 逾時 超時 タイムアウト|timer 定时器 計時器 タイマー
timestamp 时间戳 時間戳 タイムスタンプ|timezone 时区 時區 タイムゾーン|title 标题 標題 タイトル|token 令牌 權杖 トークン|tool 工具 ツール
transaction 事务 トランザクション|translate 翻译 翻譯 翻訳|trigger 触发 觸發 トリガー|type 类型 類型 型別 タイプ 種類|update 更新 アップデート
upgrade 升级 升級 アップグレード|upload 上传 上傳 アップロード|user 用户 使用者 用戶 ユーザ|validate 校验 验证 驗證 検証 バリデーション
variable 变量 變數 変数|vector 向量 ベクトル|version 版本 バージョン|video 视频 影片 動画 ビデオ|view 视图 視圖 ビュー|vulnerability 漏洞 脆弱性
warning 警告 告警|weekly 每周 每週 週間|width 宽度 寬度|window 窗口 視窗 ウィンドウ|worker ワーカー|workflow 工作流 ワークフロー
workspace 工作区 工作區 ワークスペース|write 写入 寫入 書き込`;
