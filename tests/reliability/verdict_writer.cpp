// verdict_writer WORKSPACE NOTE: judges the first data set's rows two at a time, as the window would, and
// prints the second of each pair once it is stored.
#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"

#include <iostream>

using namespace flowsieve;

int main(int /*argc*/, char* argv[])
try {
    const QString path = QString::fromLocal8Bit(argv[1]);
    for (Row row = 1; row < 100; row += 2) {
        Workspace workspace(path);
        storeVerdicts(workspace, listDatasets(workspace).at(0).id,
                      std::array{JudgedRows{{Verdict::Attack, argv[2]}, {row - 1, row}}});
        std::cout << row << '\n' << std::flush;
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
