#include "tests/window/analyst.h"

#include "ui/theme/notice.h"
#include "ui/widgets/table_view.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QTimer>

namespace flowsieve::test {

QString officeFile(const Scratch& scratch, const QString& name, std::size_t flows, std::uint64_t seed)
{
    OutputFile file(scratch.path(name));
    Task task;
    simulateOffice({flows, seed}, file, task);
    file.commit();
    return scratch.path(name);
}

bool eventually(const std::function<bool()>& condition)
{
    // CTest allows more time under the sanitizers.
    const int milliseconds = std::max(60'000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 5);
    return QTest::qWaitFor(condition, milliseconds);
}

Analyst::Analyst(Start start)
{
    applyChosenAppearance();
    if (start == Afresh)
        m_window.desk().commands.newWorkspace();
    m_window.resize(1366, 768);
    m_window.show();
}

Analyst::~Analyst()
{
    m_window.desk().jobs.cancelAll();
    m_window.close();
}

QWidget* Analyst::see(const QMetaObject& type, const QString& name)
{
    QWidget* found = nullptr;
    const auto look = [&] {
        for (QWidget* widget : m_window.findChildren<QWidget*>(name)) {
            if (!found && widget->isVisible() && type.cast(widget))
                found = widget;
        }
        return found != nullptr;
    };
    if (!eventually(look))
        qFatal("No %s \"%s\" is on screen. The notice says: %s", type.className(), qPrintable(name),
               qPrintable(noticeText()));
    QCoreApplication::processEvents(); // lays it out
    return found;
}

void Analyst::click(const QString& name)
{
    QTest::mouseClick(see(name), Qt::LeftButton);
}

void Analyst::type(const QString& name, const QString& text)
{
    auto* field = see<QLineEdit>(name);
    field->selectAll();
    QTest::keyClicks(field, text);
}

void Analyst::choose(QWidget* comboBox, const QString& entry)
{
    const auto* box = qobject_cast<QComboBox*>(comboBox);
    QTest::keyClick(comboBox, Qt::Key_Home);
    for (int step = 0; step < box->count() && box->currentText() != entry; ++step)
        QTest::keyClick(comboBox, Qt::Key_Down);
    QCOMPARE(box->currentText(), entry);
}

void Analyst::trigger(const QString& action)
{
    m_window.findChild<QAction*>(action)->trigger();
}

void Analyst::goTo(PageId page)
{
    auto* pages = see<QListWidget>("pages");
    QTest::mouseClick(pages->viewport(), Qt::LeftButton, {},
                      pages->visualItemRect(pages->item(static_cast<int>(page))).center());
}

void Analyst::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = m_window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &drop);
}

void Analyst::onNextDialog(std::function<void(QWidget*)> answer)
{
    QTimer::singleShot(10, &m_window, [this, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            answer(dialog);
        else
            onNextDialog(answer);
    });
}

void Analyst::answerFileDialog(const QString& path)
{
    onNextDialog([path](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        qobject_cast<QDialog*>(dialog)->accept();
    });
}

bool Analyst::waitForJobs()
{
    const Jobs& jobs = m_window.desk().jobs;
    return eventually([&] {
        return jobs.findChildren<JobRunner*>().isEmpty() && (!workbench().dataset() || workbench().details());
    });
}

bool Analyst::waitUntilIdle()
{
    int idleTurns = 0; // the end of one job may queue the start of the next
    return eventually([&] {
        QCoreApplication::processEvents();
        const bool isBusy = std::ranges::any_of(m_window.findChildren<JobRunner*>(), &JobRunner::isBusy);
        idleTurns = isBusy ? 0 : idleTurns + 1;
        return idleTurns >= 2;
    });
}

bool Analyst::trainQuickly()
{
    const std::size_t before = workbench().runs().size();
    goTo(PageId::Train);
    type("layers", "24-8");
    type("epochs", "8");
    click("train");
    return waitForJobs() && workbench().runs().size() == before + 1;
}

QStringList Analyst::textsOfAllPages()
{
    QStringList texts;
    for (const PageId page :
         {PageId::Data, PageId::Train, PageId::Results, PageId::Compare, PageId::Alerts}) {
        goTo(page);
        waitUntilIdle();
        for (const QWidget* widget : see<Page>()->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            texts << widget->property("text").toString() << widget->toolTip();
            if (const auto* table = qobject_cast<const TableView*>(widget))
                texts << table->asText();
            const auto* tabs = qobject_cast<const QTabBar*>(widget);
            for (int tab = 0; tabs && tab < tabs->count(); ++tab)
                texts << tabs->tabText(tab);
        }
    }
    return texts;
}

QString Analyst::noticeText()
{
    return m_window.findChild<Notice*>("notice")->text();
}

} // namespace flowsieve::test
