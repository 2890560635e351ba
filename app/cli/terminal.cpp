#include "app/cli/terminal.h"

#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "core/base/visible_text.h"

#include <QJsonDocument>
#include <QLocale>

#include <unistd.h>

#include <cstdio>

namespace flowsieve::cli {

namespace {

void writeToError(const QString& text)
{
    std::fputs(text.toUtf8().constData(), stderr);
}

} // namespace

Terminal::Terminal()
    : m_interactive(isatty(STDERR_FILENO))
{}

Task Terminal::newTask()
{
    m_sinceStart = {};
    m_timeLeft = {};
    return Task({}, [this](const Progress& progress) { show(progress); });
}

void Terminal::print(const QString& result)
{
    clearProgress();
    OutputFile("-").write(withoutControls(result).toStdString() + '\n');
}

void Terminal::print(const QJsonObject& result)
{
    clearProgress();
    OutputFile("-").write(QJsonDocument(result).toJson().toStdString());
}

void Terminal::tell(const QString& message)
{
    clearProgress();
    writeToError(withoutControls(message) + u'\n');
}

void Terminal::tellNotes(const QStringList& notes)
{
    for (const QString& note : notes)
        tell(Tr::tr("Note: %1").arg(note));
}

void Terminal::show(const Progress& progress)
{
    if (!m_interactive || m_sinceShown.seconds() < 0.1)
        return;
    m_sinceShown = {};
    QString line = QStringLiteral("%1%  ").arg(static_cast<int>(100 * progress.done), 3)
                   + withoutControls(progress.stage).left(50);
    if (const QString left = m_timeLeft.textAt(progress.done, m_sinceStart.seconds()); !left.isEmpty())
        line += ", " + left;
    writeToError(u'\r' + line + "\033[K");
    m_showsProgress = true;
}

void Terminal::clearProgress()
{
    if (std::exchange(m_showsProgress, false))
        writeToError("\r\033[K");
}

QString textTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.size() > 1 ? row.first().leftJustified(widths.first()) : row.value(0);
        for (qsizetype column = 1; column < row.size(); ++column)
            line += row[column].rightJustified(widths[column] + 2);
        lines.append(line.replace(u'\n', u' '));
    }
    return lines.join(u'\n');
}

QString percentText(std::optional<double> share)
{
    return share ? QLocale().toString(100 * *share, 'f', 1) : Tr::tr("n/a");
}

QString percentText(const Estimate& estimate, bool withDeviation)
{
    return percentText(estimate.mean) + (withDeviation ? " ± " + percentText(estimate.deviation) : QString());
}

} // namespace flowsieve::cli
