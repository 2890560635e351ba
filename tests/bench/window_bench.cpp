// Times what an analyst waits for in the real window, on the file that is given, and prints a Markdown table.
// Further arguments change the paper's settings, as in epochs=20.
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

using namespace flowsieve;

namespace {

bool anythingRuns(const MainWindow& window)
{
    const Workbench& workbench = window.desk().workbench;
    return window.desk().jobs.isBusy() || (workbench.run() && !workbench.evaluation())
           || std::ranges::any_of(window.findChildren<JobRunner*>(), &JobRunner::isBusy);
}

/// Until the result is painted. The longest stall is the longest that the window did not answer.
void timeStep(const QString& title, std::optional<MainWindow>& window, const std::function<void()>& step)
{
    const Stopwatch whole;
    Stopwatch sinceTick;
    double longestStall = 0;
    QEventLoop loop;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, std::exchange(sinceTick, {}).seconds());
        if (!anythingRuns(*window))
            loop.quit();
    });
    ticks.start(5);
    step();
    loop.exec();
    window->repaint();
    std::printf("| %s | %.3g s | %.0f ms |\n", qPrintable(title), whole.seconds(), 1000 * longestStall);
    std::fflush(stdout);
}

void change(Settings& settings, const QString& assignment)
{
    const SweepAxis changed = SweepAxis::parse(assignment);
    settings.values.set(*changed.parameter, changed.values.front());
}

} // namespace

int main(int argc, char* argv[])
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    applyChosenAppearance();

    std::optional<MainWindow> window;
    const auto start = [&] {
        window.emplace().show();
        QObject::connect(&window->desk().jobs, &Jobs::failed,
                         [](const QString& message) { qFatal("%s", qPrintable(message)); });
    };
    const auto showPage = [&](PageId page) { emit window->desk().jobs.pageSuggested(page); };
    Settings settings = Settings::paper();
    for (const QString& assignment : QApplication::arguments().mid(2))
        change(settings, assignment);

    std::puts("| in the window | time | longest stall |\n| --- | --- | --- |");
    timeStep("start", window, start);
    timeStep("open the file", window,
             [&] { window->desk().commands.open({QApplication::arguments().value(1)}); });
    timeStep("train five folds", window, [&] { window->desk().jobs.train(settings, {}); });
    for (const char* assignment : {"percentile=95", "nu=0.05", "gamma=2", "components=10"}) {
        change(settings, assignment);
        timeStep(QStringLiteral("refit five folds with %1").arg(assignment), window,
                 [&] { window->desk().jobs.train(settings, {}); });
    }
    timeStep("move the threshold", window, [&] { window->desk().workbench.moveThreshold(-1); });
    timeStep("show Compare", window, [&] { showPage(PageId::Compare); });
    timeStep("show Alerts", window, [&] { showPage(PageId::Alerts); });
    window->close();
    window.reset();
    timeStep("start again on that workspace", window, start);
}
