// Times the Alerts page of the real window on a workspace's latest run, with the threshold so low that every
// flow is an alert. The flows must have addresses and ports.
#include "tests/bench/timed_window.h"
#include "ui/alerts/filter_bar.h"
#include "ui/widgets/flow_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTabBar>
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
    TimedWindow window(argc, argv);
    window.start(QApplication::arguments().mid(1));
    auto* table = window->findChild<FlowTable*>("flows");
    auto* bar = window->findChild<FilterBar*>("filter");
    const auto timeStep = [&](const QString& title, const std::function<void()>& step) {
        const Stopwatch stopwatch;
        step();
        waitWhile([&] { return table->flows().isLoading(); });
        table->repaint();
        const double firstPage = stopwatch.seconds();
        waitWhile([&] { return window.anythingRuns(); });
        std::printf("| %s | %d | %.2f s | %.2f s |\n", qUtf8Printable(title), table->flows().rowCount(),
                    firstPage, stopwatch.seconds());
    };

    std::puts("| step | flows | first page | all of the page |\n| --- | --- | --- | --- |");
    timeStep("open the workspace", [&] {
        window.show(PageId::Alerts);
        window->findChild<QTabBar*>("lists")->setCurrentIndex(1);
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
