#include "ui/window/recent_files.h"

#include "core/base/user_settings.h"
#include "ui/theme/text.h"

#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace flowsieve {

namespace {

constexpr QLatin1String recentFilesKey("recentFiles");
constexpr qsizetype mostRecentFiles = 8;

void rememberFiles(const QStringList& paths)
{
    QVariantList recent = userSettings().value(recentFilesKey).toList();
    recent.removeIf([&](const QVariant& entry) { return entry.toStringList() == paths; });
    recent.prepend(paths);
    userSettings().setValue(recentFilesKey, recent.mid(0, mostRecentFiles));
}

void listRecentFiles(QMenu* menu, Commands* commands)
{
    menu->clear();
    for (const QVariant& entry : userSettings().value(recentFilesKey).toList()) {
        const QStringList paths = entry.toStringList();
        if (paths.isEmpty() || !QFileInfo::exists(paths.first()))
            continue;
        const QString name = paths.size() == 1
                                 ? paths.first()
                                 : Tr::tr("%1 and %2 more").arg(paths.first(), countText(paths.size() - 1));
        menu->addAction(withoutMnemonics(name), commands, [commands, paths] { commands->open(paths); });
    }
    if (menu->isEmpty())
        menu->addAction(Tr::tr("None yet"))->setEnabled(false);
}

} // namespace

void keepRecentFilesIn(QMenu* menu, const Desk& desk)
{
    menu->setObjectName("recentFiles");
    QObject::connect(&desk.workbench, &Workbench::datasetChanged, menu, [workbench = &desk.workbench] {
        if (const Dataset* dataset = workbench->dataset(); dataset && !dataset->summary.paths.isEmpty())
            rememberFiles(dataset->summary.paths);
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, commands = &desk.commands] { listRecentFiles(menu, commands); });
}

} // namespace flowsieve
