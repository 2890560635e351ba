// A walk through every page on a small screen, in each language. With FLOWSIEVE_SCREENSHOTS set to a folder,
// it leaves a picture of each stop there.
#include "core/language/language.h"
#include "tests/window/analyst.h"
#include "ui/theme/appearance.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QSplitter>
#include <QTabBar>
#include <QTextBrowser>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

QString placeOf(const QWidget* widget)
{
    QStringList path;
    for (; widget; widget = widget->parentWidget())
        path.prepend(widget->metaObject()->className());
    return path.join(u'>').remove("flowsieve::");
}

bool lacksAName(QWidget* widget)
{
    return widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy()
           && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

bool isClipped(const QWidget* widget)
{
    const bool showsText =
        qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget);
    return showsText && !widget->property("text").toString().isEmpty()
           && widget->width() < widget->minimumSizeHint().width();
}

QKeySequence mnemonicOf(const QWidget* widget)
{
    if (const auto* menu = qobject_cast<const QMenu*>(widget))
        return qobject_cast<QMenuBar*>(menu->parent()) && menu->parentWidget()->isVisible()
                   ? QKeySequence::mnemonic(menu->title())
                   : QKeySequence();
    const auto* label = qobject_cast<const QLabel*>(widget);
    const bool hasOne =
        widget->isVisible() && ((label && label->buddy()) || qobject_cast<const QAbstractButton*>(widget));
    return hasOne ? QKeySequence::mnemonic(widget->property("text").toString()) : QKeySequence();
}

/// The controls that Tab visits, in its order.
QList<QWidget*> tabStopsOf(QWidget* window)
{
    QList<QWidget*> stops;
    for (QWidget* widget = window->nextInFocusChain(); widget != window;
         widget = widget->nextInFocusChain()) {
        if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() && widget->isVisible()
            && widget->isEnabled() && widget->window() == window)
            stops.append(widget);
    }
    return stops;
}

QRect partInView(const QWidget* widget)
{
    const QRect part(widget->mapToGlobal(QPoint()), widget->size());
    return widget->isWindow() ? part : part & partInView(widget->parentWidget());
}

/// Tab may go down, to the right, or up into the next column.
bool goesBackwards(const QWidget* from, const QWidget* to)
{
    const QRect before = partInView(from);
    const QRect after = partInView(to);
    if (before.isEmpty() || after.isEmpty()) // scrolled out of view
        return false;
    return after.bottom() < before.top() ? after.left() < before.right()
                                         : after.top() < before.bottom() && after.right() < before.left();
}

} // namespace

class Tourist : public Analyst
{
public:
    using Analyst::Analyst;

    QStringList faults;

    void look(const QString& stop, QWidget* shown = nullptr)
    {
        shown = shown ? shown : &window();
        eventually([this] {
            QTest::qWait(50);
            return std::ranges::none_of(window().findChildren<JobRunner*>(), &JobRunner::isBusy);
        });
        if (shown->width() > 1366 || shown->height() > 768)
            faults.append(stop + ": larger than the screen");
        for (QWidget* widget : shown->findChildren<QWidget*>()) {
            if (widget->isVisible() && lacksAName(widget))
                faults.append("no name: " + placeOf(widget));
            if (widget->isVisible() && isClipped(widget))
                faults.append(stop + ": clipped: " + widget->property("text").toString());
        }
        const QList<QWidget*> stops = tabStopsOf(shown);
        for (qsizetype next = 1; next < stops.size(); ++next) {
            if (goesBackwards(stops[next - 1], stops[next]))
                faults.append("Tab goes back: " + placeOf(stops[next - 1]) + " to " + placeOf(stops[next]));
        }
        QList<QKeySequence> keys;
        for (const QWidget* widget : shown->findChildren<QWidget*>()) {
            const QKeySequence key = mnemonicOf(widget);
            if (!key.isEmpty() && keys.contains(key))
                faults.append(stop + ": taken twice: " + key.toString());
            keys.append(key);
        }
        faults.removeDuplicates();
        if (const QString folder = qEnvironmentVariable("FLOWSIEVE_SCREENSHOTS"); !folder.isEmpty())
            shown->grab().save(QStringLiteral("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), stop));
    }

    void lookAtEachTab(const QString& stop, QWidget* shown)
    {
        look(stop, shown);
        for (int number = 0; QTabBar * bar : shown->findChildren<QTabBar*>()) {
            if (!bar->isVisible())
                continue;
            for (int tab = 1; tab < bar->count(); ++tab) {
                bar->setCurrentIndex(tab);
                look(stop + QString::number(++number), shown);
            }
            bar->setCurrentIndex(0);
        }
    }

    void lookAtDialog(const QString& stop)
    {
        auto* dialog = see<QDialog>();
        lookAtEachTab(stop, dialog);
        dialog->reject();
    }

    void lookAtEachPage(const QString& prefix)
    {
        for (int page = 0; const char* name : {"data", "train", "results", "compare", "alerts"}) {
            goTo(static_cast<PageId>(page++));
            lookAtEachTab(prefix + name, &window());
        }
    }
};

class TourTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        Analyst analyst;
        analyst.window().desk().jobs.trySample();
        QVERIFY(eventually([&] { return analyst.workbench().run() != nullptr; }));
    }

    void everyControlHasANameAPlaceInTheTabOrderAndRoomForItsText_data()
    {
        QTest::addColumn<bool>("isGerman");
        QTest::newRow("en") << false;
        QTest::newRow("de") << true;
    }

    void everyControlHasANameAPlaceInTheTabOrderAndRoomForItsText()
    {
        QFETCH(bool, isGerman);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(isGerman ? QLocale::German : QLocale::English);
        const Translation translation(isGerman ? Language::German : Language::English);
        Tourist tourist(Analyst::WhereLeftOff);
        applyAppearance(isGerman ? Appearance::Dark : Appearance::Light);
        QVERIFY(tourist.waitForJobs());
        QCOMPARE(QDialog::tr("What's This?") != "What's This?", isGerman);

        tourist.lookAtEachPage({});
        for (const char* action : {"terms", "about", "editRules"}) {
            tourist.trigger(action);
            tourist.lookAtDialog(action);
        }
        tourist.click("showPackets");
        tourist.lookAtDialog("packets");
        tourist.onNextDialog([&](QWidget*) { tourist.lookAtDialog("note"); });
        tourist.trigger("note");
        for (const auto& [page, button] :
             {std::pair(PageId::Train, "addDetector"), std::pair(PageId::Results, "suspects")}) {
            tourist.goTo(page);
            tourist.onNextDialog([&, stop = button](QWidget*) { tourist.lookAtDialog(stop); });
            tourist.click(button);
        }
        tourist.goTo(PageId::Data);
        tourist.click("changeRoles");
        tourist.lookAtDialog("importCapture");
        tourist.answerFileDialog(officeFile(m_scratch, "day.csv", 500));
        tourist.window().desk().commands.importWithOptions();
        tourist.lookAtDialog("import");

        const QString sample = tourist.workbench().context().workspace;
        tourist.window().desk().commands.newWorkspace();
        tourist.look("start");
        tourist.drop(sample);
        QVERIFY2(tourist.faults.isEmpty(), qPrintable(tourist.faults.join(u'\n')));
    }

    void tabLeadsFromTheSideThroughThePageAndBack()
    {
        Analyst analyst(Analyst::WhereLeftOff);
        QVERIFY(analyst.waitForJobs() && QTest::qWaitForWindowActive(&analyst.window()));
        for (int page = 0; page < 5; ++page) {
            analyst.goTo(static_cast<PageId>(page));
            QWidget* first = analyst.see("pages");
            const Page* shown = analyst.see<Page>();
            first->setFocus();
            QList<QWidget*> stops;
            do {
                stops.append(QApplication::focusWidget());
                QTest::keyClick(stops.last(), Qt::Key_Tab);
                QVERIFY2(stops.size() < 100, qPrintable("Tab is caught in " + placeOf(stops.last())));
            } while (QApplication::focusWidget() != first);
            const auto isAtTheSide = [&](const QWidget* stop) { return !shown->isAncestorOf(stop); };
            QVERIFY(std::ranges::is_partitioned(stops, isAtTheSide) && !isAtTheSide(stops.last()));
        }
    }

    void theLayoutIsFoundAsItWasLeft()
    {
        QList<int> panes;
        {
            Analyst analyst(Analyst::WhereLeftOff);
            analyst.goTo(PageId::Compare);
            QVERIFY(analyst.waitForJobs());
            analyst.see<QTabBar>()->setCurrentIndex(2);
            analyst.goTo(PageId::Alerts);
            auto* splitter = analyst.see<QSplitter>();
            const QList<int> before = splitter->sizes();
            splitter->setSizes({before[0] + 60, before[1] - 60});
            panes = splitter->sizes();
            QVERIFY(panes != before);
        }
        Analyst analyst(Analyst::WhereLeftOff);
        QCOMPARE(analyst.see<QSplitter>()->sizes(), panes);
        analyst.goTo(PageId::Compare);
        QCOMPARE(analyst.see<QTabBar>()->currentIndex(), 2);
    }

    void theEditMenuOffersWhatTheFocusedListCanDo()
    {
        Analyst analyst(Analyst::WhereLeftOff);
        analyst.see("runs")->setFocus();
        auto* edit = analyst.window().findChild<QMenu*>("edit");
        edit->popup({});
        QVERIFY(edit->actions().contains(analyst.window().findChild<QAction*>("renameRun")));
        edit->close();
        QVERIFY(eventually([&] { return edit->isEmpty(); }));
    }

    void theAboutBoxHoldsTheLicence()
    {
        Analyst analyst(Analyst::WhereLeftOff);
        analyst.trigger("about");
        QString text;
        for (const QTextBrowser* page : analyst.see<QDialog>()->findChildren<QTextBrowser*>())
            text += page->toPlainText();
        for (const char* part : {"machine-translated", "END OF TERMS AND CONDITIONS", "LIBSVM"})
            VERIFY_CONTAINS(text, part);
    }

    void aRecentFileOpensInAnotherWorkspace()
    {
        Analyst analyst;
        analyst.drop(officeFile(m_scratch, "recent.csv", 300));
        QVERIFY(eventually([&] { return analyst.workbench().details().has_value(); })
                && analyst.waitForJobs());
        analyst.window().desk().commands.newWorkspace();
        auto* recent = analyst.window().findChild<QMenu*>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().first()->trigger();
        QVERIFY(eventually([&] { return analyst.workbench().dataset() != nullptr; }));
        QCOMPARE(analyst.workbench().dataset()->summary.rows, 300);
    }
};

FLOWSIEVE_TEST(TourTest);
#include "tour_test.moc"
