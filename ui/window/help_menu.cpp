#include "ui/window/help_menu.h"

#include "core/base/tr.h"
#include "ui/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QMenu>
#include <QTabWidget>
#include <QTextBrowser>

namespace flowsieve {

namespace {

using HelpEntries = QList<std::pair<QString, QString>>;

QString tableOf(const HelpEntries& entries)
{
    QString rows;
    for (const auto& [name, text] : entries) {
        rows += QStringLiteral("<tr><th align='left' style='white-space:pre'>%1</th><td>%2</td></tr>")
                    .arg(name.toHtmlEscaped(), text.toHtmlEscaped());
    }
    return "<table cellpadding='4'>" + rows + "</table>";
}

QString termsPage()
{
    return tableOf({
        {Tr::tr("Flow"), Tr::tr("One conversation between two hosts, summed up as one row.")},
        {Tr::tr("Label"), Tr::tr("What the data says that a row is: benign, or an attack of some class.")},
        {Tr::tr("Detector"), Tr::tr("A method that learns from rows, and then scores others.")},
        {Tr::tr("Regime"),
         Tr::tr("What a detector learns from: benign rows, all rows unlabelled, or rows with their labels.")},
        {Tr::tr("Score"), Tr::tr("How strange a row is. Rows above the threshold are flagged.")},
        {Tr::tr("False-alarm budget"), Tr::tr("The share of normal rows that may be flagged.")},
        {Tr::tr("Run"), Tr::tr("One training and test, or one scoring, with its results.")},
        {Tr::tr("Fold"), Tr::tr("One of the parts that the rows are split into. Each is tested by a detector "
                                "that has learnt from the others.")},
        {Tr::tr("Recall"), Tr::tr("The share of the attacks that are flagged.")},
        {Tr::tr("Precision"), Tr::tr("The share of the flagged rows that are attacks.")},
        {Tr::tr("F1"), Tr::tr("Recall and precision in one figure, which is high only if both are.")},
        {Tr::tr("Autoencoder"),
         Tr::tr("A neural network that learns to sum up each row in a few numbers, its "
                "latent vector.")},
        {Tr::tr("Sweep"), Tr::tr("A run that tries several values of one or two settings.")},
        {Tr::tr("Incident"), Tr::tr("Flagged rows that belong together, such as those of one scan.")},
        {Tr::tr("Verdict"), Tr::tr("What you have found a row to be: an attack, benign, or unsure.")},
        {Tr::tr("Model"), Tr::tr("A trained detector that is saved, to score other files with.")},
        {Tr::tr("Workspace"), Tr::tr("The file that keeps your data sets, runs and verdicts as you go.")},
    });
}

QString keysPage()
{
    const auto keys = [](const char* portable) {
        return QKeySequence(QString::fromLatin1(portable)).toString(QKeySequence::NativeText);
    };
    return tableOf({
        {keys("Ctrl+1") + " … " + keys("Ctrl+5"), Tr::tr("Go to a page")},
        {keys("Ctrl+Return"), Tr::tr("Start training, on the Train page")},
        {keys("Left, Right"), Tr::tr("Move the threshold, on the Results page")},
        {keys("Ctrl+F"), Tr::tr("Filter the alerts")},
        {keys("Return, Esc"), Tr::tr("Open an incident, and go back")},
        {keys("A"), Tr::tr("Mark as an attack")},
        {keys("B"), Tr::tr("Mark as benign")},
        {keys("U"), Tr::tr("Mark as unsure")},
        {keys("Del"), Tr::tr("Take the verdict back")},
        {keys("N"), Tr::tr("Write a note")},
        {keys("Ctrl+Z, Ctrl+Shift+Z"), Tr::tr("Undo a verdict or a note, and redo it")},
        {keys("Ctrl+C"), Tr::tr("Copy the selected rows, or the data of a chart")},
        {keys("F2"), Tr::tr("Rename the run")},
    });
}

QString aboutPage()
{
    QString page = "<h2>FlowSieve " + QCoreApplication::applicationVersion() + "</h2>";
    for (const QString& paragraph :
         {Tr::tr("Learns what normal network traffic looks like, and flags the rest."),
          Tr::tr(
              "FlowSieve is free software under the GNU General Public License, version 3. It comes with no "
              "warranty."),
          Tr::tr("The German text is machine-translated. No native speaker has reviewed it.")})
        page += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    return page;
}

QString librariesPage()
{
    return tableOf({{"Qt", "LGPL-3.0"},
                    {"Qt Charts", "GPL-3.0"},
                    {"LibTorch", "BSD-3-Clause"},
                    {"LIBSVM", "BSD-3-Clause"},
                    {"Eigen", "MPL-2.0"},
                    {"oneDNN", "Apache-2.0"},
                    {"Highway", "Apache-2.0"},
                    {"SQLite", Tr::tr("Public domain")},
                    {"libcsv", "LGPL-2.1-or-later"},
                    {"simdjson", "Apache-2.0"},
                    {"fast_float", "Apache-2.0 OR MIT"},
                    {"libarchive", "BSD-2-Clause"},
                    {"zlib", "Zlib"},
                    {"nDPI", "LGPL-3.0-or-later"},
                    {"libpcap", "BSD-3-Clause"},
                    {"CLI11", "BSD-3-Clause"}});
}

QString licencePage()
{
    QFile file(":/LICENSE");
    return file.open(QFile::ReadOnly) ? "<pre>" + QString::fromUtf8(file.readAll()).toHtmlEscaped() + "</pre>"
                                      : QString();
}

/// `pages` are titles with their rich text.
void showHelp(QWidget* window, const QString& title, const HelpEntries& pages, int first = 0)
{
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(title);
    tabs->tabBar()->setAccessibleName(title);
    for (const auto& [name, html] : pages) {
        auto* text = new QTextBrowser;
        text->setAccessibleName(name);
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(12);
        text->setHtml(html);
        tabs->addTab(text, name);
    }
    tabs->setCurrentIndex(first);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("Close"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(columnOf({{tabs, 1}, {buttons}}));
    dialog->layout()->setContentsMargins(dialogMargins);
    dialog->resize(720, 600);
    dialog->show();
}

} // namespace

void addHelpTo(QMenu* menu)
{
    QWidget* window = menu->parentWidget()->window();
    const auto showGuide = [window](int first) {
        showHelp(window, Tr::tr("Help"), {{Tr::tr("Terms"), termsPage()}, {Tr::tr("Keys"), keysPage()}},
                 first);
    };
    menu->addAction(Tr::tr("&Terms"), QKeySequence::HelpContents, window, [showGuide] { showGuide(0); })
        ->setObjectName("terms");
    menu->addAction(Tr::tr("&Keys"), window, [showGuide] { showGuide(1); })->setObjectName("keys");
    menu->addSeparator();
    QAction* about = menu->addAction(Tr::tr("&About FlowSieve"), window, [window] {
        showHelp(window, Tr::tr("About FlowSieve"),
                 {{Tr::tr("About FlowSieve"), aboutPage()},
                  {Tr::tr("Licence"), licencePage()},
                  {Tr::tr("Libraries"), librariesPage()}});
    });
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

} // namespace flowsieve
