// The Alerts page, as the analyst sees it once it has caught up.
#pragma once

#include "tests/window/analyst.h"
#include "ui/alerts/incident_model.h"
#include "ui/widgets/flow_table.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

namespace flowsieve::test {

class AlertsDesk : public Analyst
{
public:
    using Analyst::Analyst;

    void settle()
    {
        QVERIFY(eventually([this] { return workbench().details() && workbench().evaluation(); })
                && waitUntilIdle());
    }

    IncidentModel& incidents()
    {
        settle();
        return *window().findChild<IncidentModel*>();
    }

    FlowModel& flows()
    {
        settle();
        return window().findChild<FlowTable*>("flows")->flows();
    }

    void filter(const QString& text)
    {
        type("filter", text);
        if (text.isEmpty())
            QTest::keyClick(see("filter"), Qt::Key_Backspace);
        QTest::keyClick(see("filter"), Qt::Key_Return);
        settle();
    }

    void press(const QString& table, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        settle();
        QApplication::setActiveWindow(&window());
        see(table)->setFocus();
        QTest::keyClick(see(table), key, modifiers);
    }

    /// Right-clicks a cell, and chooses the first entry that begins so.
    void chooseFromMenu(const QString& name, const QModelIndex& cell, const QString& entry)
    {
        auto* table = see<TableView>(name);
        emit table->customContextMenuRequested(table->visualRect(cell).center());
        auto* menu = see<QMenu>();
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(entry); });
        QVERIFY(found != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }

    /// False if the menu of saved filters has no entry that begins so.
    bool chooseSaved(const QString& entry)
    {
        QMenu* menu = see<QPushButton>("savedFilters")->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry)) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

    void trainQuicklyOn(const QString& file)
    {
        drop(file);
        QVERIFY(waitForJobs());
        Settings settings;
        settings.detectors = Settings::parseDetectors({"iforest"});
        window().desk().jobs.train(settings, std::nullopt, {}, PageId::Alerts);
        QVERIFY(waitForJobs());
    }

    qint64 storedVerdicts(const QString& verdict)
    {
        workbench().flush();
        return workbench().workspace().integer("SELECT count(*) FROM verdicts WHERE verdict = '" + verdict
                                               + "'");
    }
};

} // namespace flowsieve::test
