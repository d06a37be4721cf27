#define BOOST_TEST_MODULE chutes
#include <boost/test/unit_test.hpp>
