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

inline Outcome runProgram(const QString& folder, const QString& program, const QStringList& arguments,
                          const QByteArray& input = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

/// `arguments` are split at blanks, as a shell would.
inline Outcome runCli(const QString& folder, const QString& arguments, const QByteArray& input = {})
{
    return runProgram(folder, FLOWSIEVE_CLI, QProcess::splitCommand(arguments), input);
}

} // namespace flowsieve::test
