#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char* argv[])
{
    // The window keeps settings and unnamed workspaces in the user's folders; tests get their own.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());

    const QApplication application(argc, argv);
    return flowsieve::test::runSuites(QApplication::arguments());
}
