#include "ui/workbench/workspace_files.h"

#include "core/base/tr.h"
#include "core/base/user_settings.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace flowsieve {

namespace {

constexpr QLatin1String recentKey("recentWorkspaces");

QDir unnamedFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unnamed"};
}

} // namespace

QString newUnnamedWorkspace()
{
    const QDir folder = unnamedFolder();
    folder.mkpath(".");
    for (QDateTime time = QDateTime::currentDateTime();; time = time.addSecs(1)) {
        const QString name =
            Tr::tr("Unnamed %1").arg(time.toString(u"yyyy-MM-dd hh.mm.ss")) + u'.' + workspaceSuffix;
        if (!folder.exists(name))
            return folder.filePath(name);
    }
}

bool isUnnamedWorkspace(const QString& path)
{
    return QFileInfo(path).absolutePath() == unnamedFolder().absolutePath();
}

QStringList recentWorkspaces()
{
    QStringList paths = userSettings().value(recentKey).toStringList();
    for (const QFileInfo& file :
         unnamedFolder().entryInfoList({"*." + workspaceSuffix}, QDir::Files, QDir::Time))
        paths.append(file.absoluteFilePath());
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void rememberWorkspace(const QString& path)
{
    constexpr qsizetype mostRemembered = 10;
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentWorkspaces();
    paths.removeDuplicates();
    userSettings().setValue(recentKey, paths.mid(0, mostRemembered));
}

QString missingLastWorkspace()
{
    const QString last = userSettings().value(recentKey).toStringList().value(0);
    return last.isEmpty() || QFile::exists(last) || isUnnamedWorkspace(last) ? QString() : last;
}

QString choicesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/choices";
}

} // namespace flowsieve
