#include "core/language/language.h"
#include "ui/theme/icons.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using namespace flowsieve;

    const QApplication application(argc, argv);
    QApplication::setApplicationName("FlowSieve");
    QApplication::setApplicationVersion(FLOWSIEVE_VERSION);
    QApplication::setDesktopFileName("org.flowsieve.FlowSieve");
    QApplication::setWindowIcon(applicationIcon());
    const Translation translation;
    applyChosenAppearance();

    QCommandLineParser options;
    options.addHelpOption();
    options.addVersionOption();
    options.addPositionalArgument("file", Tr::tr("A workspace, or flow logs or captures to open."),
                                  "[file...]");
    options.process(application);

    MainWindow window(options.positionalArguments());
    window.show();
    return QApplication::exec();
}
