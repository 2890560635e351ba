#include "ui/window/main_window.h"

#include "core/base/error.h"
#include "core/base/user_settings.h"
#include "ui/alerts/alerts_page.h"
#include "ui/compare/compare_page.h"
#include "ui/data/data_page.h"
#include "ui/jobs/job_bar.h"
#include "ui/results/results_page.h"
#include "ui/theme/notice.h"
#include "ui/theme/text.h"
#include "ui/train/train_page.h"
#include "ui/widgets/layouts.h"
#include "ui/window/menus.h"
#include "ui/window/new_run_notice.h"
#include "ui/window/side_panel.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>

namespace flowsieve {

namespace {

constexpr QLatin1String geometryKey("geometry");

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QStringList& paths)
    : m_jobs(m_workbench)
    , m_commands(m_workbench, m_jobs, this)
    , m_desk{m_workbench, m_jobs, m_commands}
    , m_side(new SidePanel(m_desk))
    , m_notice(new Notice)
    , m_pages(new QStackedWidget)
    , m_jobBars(columnOf({}, 6))
    , m_train(new TrainPage(m_desk))
    , m_alerts(new AlertsPage(m_desk))
{
    m_notice->setObjectName("notice");
    m_notice->makeDismissable();
    auto* newRuns = new NewRunNotice(m_workbench, m_jobs);
    connect(newRuns, &NewRunNotice::runChosen, this, &MainWindow::showAlerts);
    connect(&m_jobs, &Jobs::savingChanged, newRuns, &QWidget::setDisabled);
    setCentralWidget(widgetWith(
        rowOf({{m_side}, {columnOf({{m_pages, 1}, {newRuns}, {m_notice}, {m_jobBars}}, 8), 1}}, 16)));
    centralWidget()->layout()->setContentsMargins(10, 10, 16, 12);
    addMenus(menuBar(), m_desk,
             {addPage(new DataPage(m_desk)), addPage(m_train), addPage(new ResultsPage(m_desk)),
              addPage(new ComparePage(m_desk)), addPage(m_alerts)});
    connectDesk();

    setAcceptDrops(true);
    resize(1366, 768);
    restoreGeometry(userSettings().value(geometryKey).toByteArray());
    showPage(PageId::Data);
    m_commands.start(paths);
}

MainWindow::~MainWindow()
{
    delete centralWidget(); // the pages use the members, which would otherwise be gone before them
}

QAction* MainWindow::addPage(Page* page)
{
    const int index = m_pages->addWidget(page);
    m_side->addPage(*page);
    connect(page, &Page::pageRequested, this, &MainWindow::showPage);
    connect(page, &Page::failed, this, &MainWindow::showError);
    connect(page, &Page::settingsRequested, this, &MainWindow::startFrom);
    connect(page, &Page::flowsRequested, this, [this](const FlowView& view) {
        m_alerts->showFlows(view);
        showAlerts();
    });

    auto* action = new QAction(themedIcon(page->icon()), page->title(), this);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(action, &QAction::triggered, this, [this, index] { showPage(static_cast<PageId>(index)); });
    return action;
}

void MainWindow::connectDesk()
{
    connect(m_side, &SidePanel::pageChosen, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_side, &SidePanel::runReused, this, &MainWindow::startFrom);
    connect(m_side, &SidePanel::runChosen, this,
            [this] { showPage(std::max(currentPage(), PageId::Results)); });
    connect(&m_workbench, &Workbench::workspaceOpened, this, &MainWindow::restoreState);
    connect(&m_workbench, &Workbench::failed, this, &MainWindow::showError);
    connect(&m_commands, &Commands::failed, this, &MainWindow::showError);
    connect(&m_commands, &Commands::leavingWorkspace, this, &MainWindow::keepState);
    connect(&m_jobs, &Jobs::failed, this, &MainWindow::showError);
    connect(&m_jobs, &Jobs::finished, this,
            [this](const QString& message) { m_notice->setMessage(Notice::Kind::Info, message); });
    connect(&m_jobs, &Jobs::pageSuggested, this, &MainWindow::showPage);
    connect(&m_jobs, &Jobs::settingsChosen, m_train, &TrainPage::setSettings);
    connect(&m_jobs, &Jobs::started, this, [this](const QString& title, JobRunner* runner) {
        m_notice->clear();
        m_jobBars->addWidget(new JobBar(title, runner));
    });
    for (QWidget* part : std::initializer_list<QWidget*>{m_side, m_pages, menuBar()})
        connect(&m_jobs, &Jobs::savingChanged, part, &QWidget::setDisabled);
}

PageId MainWindow::currentPage() const
{
    return static_cast<PageId>(m_pages->currentIndex());
}

void MainWindow::showPage(PageId page)
{
    m_side->setCurrentPage(static_cast<int>(page));
}

void MainWindow::showAlerts()
{
    showPage(PageId::Alerts);
    m_alerts->focusList();
}

void MainWindow::showError(const QString& message)
{
    // One cause makes several things fail, and the bare cause must not replace the news of what was lost.
    if (!m_notice->text().endsWith(shownText(message)))
        m_notice->setMessage(Notice::Kind::Error, message);
}

void MainWindow::startFrom(const Settings& settings, std::optional<DatasetId> testOn)
{
    m_train->setSettings(settings, testOn);
    showPage(PageId::Train);
}

void MainWindow::keepState()
{
    QJsonObject state{{"page", m_pages->currentIndex()}};
    for (const Page* page : m_pages->findChildren<Page*>())
        state[page->metaObject()->className()] = page->state();
    m_workbench.keepState(state);
}

void MainWindow::restoreState(const QJsonObject& state)
{
    setWindowTitle(tr("%1 – FlowSieve").arg(QFileInfo(m_workbench.context().workspace).completeBaseName()));
    showPage(static_cast<PageId>(std::clamp(state["page"].toInt(), 0, m_pages->count() - 1)));
    for (Page* page : m_pages->findChildren<Page*>()) {
        try {
            page->restore(state[page->metaObject()->className()].toObject());
        } catch (const Error& failure) {
            showError(failure.message());
        }
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    // The command line may have added to the workspace while the user was there.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_workbench.refresh();
    QMainWindow::changeEvent(event);
}

bool MainWindow::mayCancelJobs()
{
    const QStringList running = m_jobs.running();
    if (running.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Quit"),
                    tr("This is still running, and is cancelled if you quit:") + "\n\n"
                        + shownText(running.join(u'\n')),
                    QMessageBox::NoButton, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* quit = box.addButton(tr("Quit"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(tr("Keep working"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == quit;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!mayCancelJobs())
        return event->ignore();
    m_jobs.cancelAll();
    keepState();
    userSettings().setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_pages->isEnabled() && !localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_commands.open(localFilesIn(*event->mimeData()));
}

} // namespace flowsieve
