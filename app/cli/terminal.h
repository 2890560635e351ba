// Results go to standard output; progress and messages go to standard error. Text from traffic could hold
// escape sequences, which a terminal would obey, so control characters are taken out of both.
#pragma once

#include "core/base/task.h"
#include "core/base/time_left.h"
#include "core/base/timings.h"
#include "core/numeric/statistics.h"

#include <QJsonObject>
#include <QStringList>

namespace flowsieve::cli {

class Terminal
{
public:
    Terminal();

    /// Its progress is shown on one line, if standard error is a terminal.
    Task newTask();

    void print(const QString& result);
    void print(const QJsonObject& result);

    void tell(const QString& message);
    void tellNotes(const QStringList& notes);

private:
    void show(const Progress& progress);
    void clearProgress();

    bool m_interactive;
    bool m_showsProgress = false;
    Stopwatch m_sinceStart;
    Stopwatch m_sinceShown;
    TimeLeft m_timeLeft;
};

/// Lines up the columns: the first to the left, the others to the right.
QString textTable(const QList<QStringList>& rows);

QString percentText(std::optional<double> share);

/// In percent, with the deviation if there are several folds.
QString percentText(const Estimate& estimate, bool withDeviation);

} // namespace flowsieve::cli
