package library;

import java.util.UUID;
import org.springframework.data.repository.CrudRepository;

interface Loans extends CrudRepository<Loan, UUID> {}
