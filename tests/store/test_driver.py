import pytest
from sqlalchemy import Integer, bindparam, column, literal, select, table
from sqlalchemy.exc import DBAPIError

from app.store.driver import fetch


def test_given_values_and_constants_each_go_to_their_place(db):
    a, b = bindparam("a", type_=Integer), bindparam("b", type_=Integer)
    assert fetch(db, select(b, literal(7), a - b), a=5, b=2) == [(2, 7, 3)]


def test_a_fault_is_raised_as_any_other_query_would_raise_it(db):
    with pytest.raises(DBAPIError, match="nowhere"):
        fetch(db, select(table("nowhere", column("id"))))
