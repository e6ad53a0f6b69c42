"""Run these with: python -m unittest"""

import unittest

from bot import Searcher

from nomercy import Move
from nomercy.testing import choice_in


class SearcherTest(unittest.TestCase):
    def test_it_sees_a_win_two_moves_ahead(self):
        position = {
            "hands": [["red-1", "red-skip-all"], ["blue-2", "green-3"]],
            "top": "red-5",
        }
        self.assertEqual(choice_in(Searcher, position), Move.parse("play red-skip-all"))
