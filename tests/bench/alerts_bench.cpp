// Times the Alerts page of the real window on a workspace's latest run, with the threshold so low that every
// flow is an alert. The flows must have addresses and ports.
#include "ui/alerts/filter_bar.h"
#include "ui/widgets/flow_table.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabBar>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace flowsieve;

namespace {

void waitWhile(const std::function<bool()>& isBusy)
{
    do {
        QCoreApplication::processEvents();
        QThread::usleep(500);
        QCoreApplication::processEvents();
    } while (isBusy());
}

} // namespace

int main(int argc, char* argv[])
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    applyChosenAppearance();

    MainWindow window(QApplication::arguments().mid(1));
    window.show();
    auto* table = window.findChild<FlowTable*>("flows");
    auto* bar = window.findChild<FilterBar*>("filter");
    const auto anythingRuns = [&] {
        const Workbench& workbench = window.desk().workbench;
        return !workbench.details() || !workbench.evaluation()
               || std::ranges::any_of(window.findChildren<JobRunner*>(), &JobRunner::isBusy);
    };
    const auto timeStep = [&](const QString& title, const std::function<void()>& step) {
        const Stopwatch stopwatch;
        step();
        waitWhile([&] { return table->flows().isLoading(); });
        table->repaint();
        const double firstPage = stopwatch.seconds();
        waitWhile(anythingRuns);
        std::printf("| %s | %d | %.2f s | %.2f s |\n", qUtf8Printable(title), table->flows().rowCount(),
                    firstPage, stopwatch.seconds());
    };

    std::puts("| step | flows | first page | all of the page |\n| --- | --- | --- | --- |");
    timeStep("open the workspace", [&] {
        emit window.desk().jobs.pageSuggested(PageId::Alerts);
        window.findChild<QTabBar*>("lists")->setCurrentIndex(1);
    });
    timeStep("flag every flow", [&] { window.desk().workbench.moveThreshold(-1000); });
    for (const char* filter :
         {"dport == 443", "src in 0.0.0.0/0 and verdict == none and score > -999", "dport == 22", ""}) {
        timeStep(QStringLiteral("filter `%1`").arg(filter), [&] {
            bar->setText(filter);
            QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
            QCoreApplication::sendEvent(bar, &enter);
        });
    }
    for (int column = 0; column < 10; ++column) {
        timeStep("sort by " + table->flows().headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
                 [&] { emit table->horizontalHeader()->sectionClicked(column); });
    }
    timeStep("select all", [&] { table->selectAll(); });
}
