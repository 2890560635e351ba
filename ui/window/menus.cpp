#include "ui/window/menus.h"

#include "ui/theme/appearance.h"
#include "ui/widgets/user_settings.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace flowsieve {

namespace {

constexpr QLatin1String appearanceKey("appearance");

Appearance chosenAppearance()
{
    return appearanceNames.parse(userSettings().value(appearanceKey).toString()).value_or(Appearance::System);
}

void addFileMenu(QMenu* menu, const Desk& desk, QWidget* window)
{
    Commands* commands = &desk.commands;
    menu->addAction(themedIcon(Icon::Open), Tr::tr("&Open files…"), QKeySequence::Open, commands,
                    &Commands::askForFiles);
    menu->addAction(Tr::tr("Open a &folder…"), commands, &Commands::askForFolder);
    menu->addAction(Tr::tr("Open with o&ptions…"), commands, [commands] { commands->importWithOptions(); });
    menu->addAction(themedIcon(Icon::Sample), Tr::tr("&Try sample traffic"), &desk.jobs, &Jobs::trySample);
    commands->keepModelsIn(menu->addMenu(Tr::tr("Score files with a &model")));
    menu->addSeparator();
    menu->addAction(Tr::tr("&New workspace"), QKeySequence::New, commands, &Commands::newWorkspace);
    menu->addAction(Tr::tr("Open a &workspace…"), commands, &Commands::askForWorkspace);
    commands->keepRecentWorkspacesIn(menu->addMenu(Tr::tr("&Recent workspaces")));
    menu->addAction(themedIcon(Icon::Save), Tr::tr("&Save the workspace as…"), QKeySequence::Save, commands,
                    &Commands::saveWorkspaceAs)
        ->setObjectName("saveWorkspaceAs");
    menu->addSeparator();
    menu->addAction(themedIcon(Icon::Export), Tr::tr("Save a report as P&DF…"), QKeySequence::Print, commands,
                    [commands] { commands->saveReport({Tr::tr("PDF documents (*.pdf)"), "pdf"}); })
        ->setObjectName("savePdfReport");
    menu->addAction(Tr::tr("Save a report as &HTML…"), commands,
                    [commands] { commands->saveReport({Tr::tr("Web pages (*.html)"), "html"}); })
        ->setObjectName("saveHtmlReport");
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
}

void addAppearances(QMenu* menu)
{
    const QStringList titles{Tr::tr("Like the &system"), Tr::tr("&Light"), Tr::tr("Dar&k")};
    auto* group = new QActionGroup(menu);
    for (const Appearance appearance : {Appearance::System, Appearance::Light, Appearance::Dark}) {
        QAction* action = menu->addAction(titles[static_cast<int>(appearance)], menu, [appearance] {
            userSettings().setValue(appearanceKey, appearanceNames(appearance));
            applyAppearance(appearance);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(appearance == chosenAppearance());
    }
}

void showAbout(QWidget* window)
{
    QMessageBox::about(
        window, Tr::tr("About FlowSieve"),
        Tr::tr("FlowSieve %1 learns what normal network traffic looks like, and flags the rest.\n\n"
               "It is free software under the GNU General Public License, version 3.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace

void addMenus(QMenuBar* bar, const Desk& desk, const QList<QAction*>& pages)
{
    QWidget* window = bar->window();
    addFileMenu(bar->addMenu(Tr::tr("&File")), desk, window);

    QMenu* view = bar->addMenu(Tr::tr("&View"));
    view->addActions(pages);
    view->addSeparator();
    addAppearances(view);

    bar->addMenu(Tr::tr("&Help"))->addAction(Tr::tr("&About FlowSieve"), window, [window] {
        showAbout(window);
    });
}

void applyChosenAppearance()
{
    applyAppearance(chosenAppearance());
}

} // namespace flowsieve
