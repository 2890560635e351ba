// The real window with settings and workspaces of its own, and a clock on what is done in it.
#pragma once

#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>

#include <sys/resource.h>

#include <cstdio>

namespace flowsieve {

class TimedWindow
{
public:
    TimedWindow(int& argc, char** argv)
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(variable, m_home.path().toUtf8());
        m_application.emplace(argc, argv);
        applyChosenAppearance();
    }

    MainWindow* operator->() { return &*m_window; }
    const Desk& desk() const { return m_window->desk(); }
    QString path(const QString& name) const { return m_home.filePath(name); }

    void start(const QStringList& files = {})
    {
        m_window.emplace(files).show();
        QObject::connect(&desk().jobs, &Jobs::failed,
                         [](const QString& message) { qFatal("%s", qPrintable(message)); });
    }

    void quit()
    {
        m_window->close();
        m_window.reset();
    }

    void show(PageId page) const { emit desk().jobs.pageSuggested(page); }

    bool anythingRuns() const
    {
        const Workbench& workbench = desk().workbench;
        return desk().jobs.isBusy() || (workbench.run() && !workbench.evaluation())
               || (workbench.dataset() && !workbench.dataset()->table)
               || std::ranges::any_of(m_window->findChildren<JobRunner*>(), &JobRunner::isBusy);
    }

    /// Prints a row of a Markdown table: the time until the result is painted, the longest that the window
    /// did not answer, and the most memory that the process has had so far.
    void time(const QString& title, const std::function<void()>& step)
    {
        if (!std::exchange(m_hasHeader, true))
            std::puts("| in the window | time | longest stall | peak memory |\n| --- | --- | --- | --- |");
        const Stopwatch whole;
        Stopwatch sinceTick;
        double longestStall = 0;
        bool wasIdle = false;
        QEventLoop loop;
        QTimer ticks;
        QObject::connect(&ticks, &QTimer::timeout, [&] {
            longestStall = std::max(longestStall, std::exchange(sinceTick, {}).seconds());
            // Twice in a row, so that what a job's result sets off is painted and counted too.
            if (const bool isIdle = !anythingRuns(); std::exchange(wasIdle, isIdle) && isIdle)
                loop.quit();
        });
        ticks.start(5);
        step();
        loop.exec();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("| %s | %.3g s | %.0f ms | %ld MB |\n", qUtf8Printable(title), whole.seconds(),
                    1000 * longestStall, usage.ru_maxrss / 1024);
        std::fflush(stdout);
    }

private:
    QTemporaryDir m_home;
    std::optional<QApplication> m_application;
    std::optional<MainWindow> m_window;
    bool m_hasHeader = false;
};

} // namespace flowsieve
