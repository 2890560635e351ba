// Times what an analyst waits for in the real window, and prints a Markdown table.
//   window_bench tune FILE [epochs=20...]   the paper's settings, and changes to them
//   window_bench work FILE [DETECTOR]       the default preset, from the import to scoring the file anew
#include "tests/bench/timed_window.h"
#include "ui/alerts/filter_bar.h"
#include "ui/widgets/flow_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTabBar>

using namespace flowsieve;

namespace {

void change(Settings& settings, const QString& assignment)
{
    const SweepAxis changed = SweepAxis::parse(assignment);
    settings.values.set(*changed.parameter, changed.values.front());
}

void tune(TimedWindow& window, const QStringList& assignments)
{
    Settings settings = Settings::paper();
    for (const QString& assignment : assignments)
        change(settings, assignment);
    const auto train = [&] { window.desk().jobs.train(settings, {}); };
    window.time("train five folds", train);
    for (const char* assignment : {"percentile=95", "nu=0.05", "gamma=2", "components=10"}) {
        change(settings, assignment);
        window.time(QStringLiteral("refit five folds with %1").arg(assignment), train);
    }
    window.time("move the threshold", [&] { window.desk().workbench.moveThreshold(-1); });
    window.time("show Compare", [&] { window.show(PageId::Compare); });
    window.time("show Alerts", [&] { window.show(PageId::Alerts); });
}

void browse(TimedWindow& window)
{
    window.time("show the incidents", [&] { window.show(PageId::Alerts); });
    window.time("show the flagged flows", [&] { window->findChild<QTabBar*>("lists")->setCurrentIndex(1); });
    window.time("filter them", [&] {
        auto* bar = window->findChild<FilterBar*>("filter");
        bar->setText("dport != 443");
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        QCoreApplication::sendEvent(bar, &enter);
    });
    auto* table = window->findChild<FlowTable*>("flows");
    window.time("sort them", [&] { emit table->horizontalHeader()->sectionClicked(5); });
    window.time("scroll to the end", [&] { table->scrollToBottom(); });
}

void work(TimedWindow& window, const QString& file, const QStringList& detectors)
{
    Settings settings = Settings::automatic();
    if (!detectors.isEmpty())
        settings.detectors = Settings::parseDetectors(detectors);
    const Desk& desk = window.desk();
    const QString model = window.path("model");
    window.time("train and score five folds", [&] { desk.jobs.train(settings, {}); });
    window.time("move the threshold", [&] { desk.workbench.moveThreshold(0.1F); });
    window.time("show Compare", [&] { window.show(PageId::Compare); });
    browse(window);
    window.time("save the model", [&] { desk.jobs.saveModel(model); });
    window.time("read the file anew, and score it", [&] { desk.jobs.score(model, {{file}}); });
}

} // namespace

int main(int argc, char* argv[])
{
    TimedWindow window(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QString file = arguments.value(2);

    window.time("start", [&] { window.start(); });
    window.time("open the file", [&] { window.desk().commands.open({file}); });
    arguments.value(1) == u"tune" ? tune(window, arguments.mid(3)) : work(window, file, arguments.mid(3));
    window.quit();
    window.time("start again, until all is loaded", [&] { window.start(); });
}
