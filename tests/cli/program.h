// Runs the real flowsieve-cli.
#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace flowsieve::test {

struct Outcome
{
    int status = -1; ///< -1 after a crash.
    QByteArray output;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
    QByteArrayList lines() const { return output.trimmed().split('\n'); }
};

/// `arguments` are split at blanks, as a shell would.
inline Outcome runCli(const QString& folder, const QString& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(FLOWSIEVE_CLI, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace flowsieve::test
