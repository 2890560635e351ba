#include "ui/window/menus.h"

#include "core/base/user_settings.h"
#include "core/language/language.h"
#include "ui/theme/appearance.h"
#include "ui/window/help_menu.h"
#include "ui/window/recent_files.h"

#include <QActionGroup>
#include <QLineEdit>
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
    menu->addAction(Tr::tr("Open with o&ptions…"), commands, &Commands::importWithOptions);
    keepRecentFilesIn(menu->addMenu(Tr::tr("R&ecent files")), desk);
    menu->addAction(themedIcon(Icon::Sample), Tr::tr("&Try sample traffic"), &desk.jobs, &Jobs::trySample);
    commands->keepModelsIn(menu->addMenu(Tr::tr("Score files with a &model")));
    menu->addSeparator();
    menu->addAction(Tr::tr("&New workspace"), QKeySequence::New, commands, &Commands::newWorkspace);
    menu->addAction(Tr::tr("Open a &workspace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, commands,
                    &Commands::askForWorkspace);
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

void addLanguages(QMenu* menu, QWidget* window)
{
    // Each language is named in its own words, for someone who cannot read the present one.
    const QStringList titles{Tr::tr("Like the &system"), "&English", "&Deutsch (maschinell übersetzt)"};
    auto* group = new QActionGroup(menu);
    for (const Language language : {Language::System, Language::English, Language::German}) {
        QAction* action = menu->addAction(titles[static_cast<int>(language)], menu, [language, window] {
            chooseLanguage(language);
            QMessageBox::information(window, Tr::tr("Language"),
                                     Tr::tr("The language changes when you next start FlowSieve."));
        });
        action->setObjectName("language " + languageNames(language));
        group->addAction(action)->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    }
}

/// What a right click offers too: the actions of the focused widget, and of the widgets around it.
void keepFocusedActionsIn(QMenu* menu, QWidget* window)
{
    menu->setObjectName("edit");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, window] {
        menu->clear();
        QWidget* focused = window->focusWidget();
        if (auto* field = qobject_cast<QLineEdit*>(focused)) {
            QMenu* standard = field->createStandardContextMenu();
            menu->addActions(standard->actions());
            QObject::connect(menu, &QMenu::aboutToShow, standard, &QObject::deleteLater);
        }
        for (const QWidget* widget = focused; widget && widget != window; widget = widget->parentWidget()) {
            if (!widget->actions().isEmpty() && !menu->isEmpty())
                menu->addSeparator();
            menu->addActions(widget->actions());
        }
        if (menu->isEmpty())
            menu->addAction(Tr::tr("Click a table or a run first"))->setEnabled(false);
    });
    // While they are in a menu, their keys would work wherever the menu bar does.
    QObject::connect(
        menu, &QMenu::aboutToHide, menu,
        [menu] {
            if (!menu->isVisible())
                menu->clear();
        },
        Qt::QueuedConnection);
}

} // namespace

void addMenus(QMenuBar* bar, const Desk& desk, const QList<QAction*>& pages)
{
    QWidget* window = bar->window();
    addFileMenu(bar->addMenu(Tr::tr("&File")), desk, window);

    keepFocusedActionsIn(bar->addMenu(Tr::tr("&Edit")), window);

    QMenu* view = bar->addMenu(Tr::tr("&View"));
    view->addActions(pages);
    view->addSeparator();
    addAppearances(view);
    view->addSeparator();
    addLanguages(view->addMenu(Tr::tr("Lan&guage")), window);
    view->addAction(Tr::tr("&Full screen"), Qt::Key_F11, window,
                    [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });

    addHelpTo(bar->addMenu(Tr::tr("&Help")));
}

void applyChosenAppearance()
{
    applyAppearance(chosenAppearance());
}

} // namespace flowsieve
